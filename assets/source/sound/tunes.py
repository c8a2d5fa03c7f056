"""The tunes and their chords. notation.py says how to read them.

Every tune is a question of four bars that stops short of home, and an answer that begins alike.
The theme of the pass is in every piece, and is known by its opening leap from 6 up to 3.
"""
from .notation import bars

PASS_QUESTION = "6, - /3 - - - 2 3 | ^5 - 3 2 3 - - - | 2 - - 3 ^1 - 6, 1 | ~2 - - - - - - ."
PASS_ANSWER = "6, - /3 - - - 2 3 | 5 - 6 1' ^6 - 5 3 | 2 - 3 53 2 - 1 5, | /6, - - - - - - ."
PASS = bars(PASS_QUESTION, PASS_ANSWER)
PASS_CHORDS = "6 1 4 5 6 1 5 6"

# The view from the top: higher and brighter, and left open so that it leads back.
SUMMIT_QUESTION = "/1' - - 6 5 - 6 1' | ^6 - 5 3 5 - - . | 3 - 5 6 ^5 3 2 1 | ~2 - - - - - . 56"
SUMMIT_ANSWER = "1' - - 6 5 - 6 1' | /2' - 1' 6 5 - 3 5 | ^6 - 5 3 2 - 1 2 | ~3 - - - - - - ."
SUMMIT = bars(SUMMIT_QUESTION, SUMMIT_ANSWER)
SUMMIT_UNDERNEATH = "~6, - - 1 | ~2 - - 5, | ~6, - 1 6, | ~5, - - - | ~6, - - 1 | ~2 - - 1 | ~2 - 6, - | ~5, - ~6, -"
SUMMIT_CHORDS = "4 5 6 5 4 5 2 3"

WALK_QUESTION = "6 - 65 3 5 6 ~3 - | 2 23 5 3 ^2 1 ~6, - | 1 -1 2 3 5 32 1 2 | ~3 - - - - - . 35"
WALK_ANSWER = "6 - 65 3 5 6 ~1' - | 6 65 3 5 ^3 2 ~1 - | 2 -2 3 5 2 32 1 5, | ~6, - - - - - . ."
WALK = bars(WALK_QUESTION, WALK_ANSWER)
WALK_CHORDS = "6 6 1 3 6 1 5 6"

# The chief's: three, three and two to the bar.
AMBUSH = bars("6,6, 6, 6 6,6, 6, 5 6, 3 | 6,6, 6, 6 6,6, 6, 1' 65 3 | 6,6, 6, 6 6,6, 6, 5 6, 3",
              "23 5 3 21 2 1 6,5, 3,")
CHALLENGE_QUESTION = "/6 - - 5 - - 6 1' | ^6 - - 3 - - . . | /5 - - 3 - - 2 1 | ~2 - - - - - . ."
CHALLENGE_ANSWER = "/6 - - 5 - - 6 1' | ^2' - - 1' - - 6 5 | 3 - 5 6 1' - 6 5 | ~6 - - - - - . ."
CHALLENGE_CHORDS = "6 6 4 5 6 4 3 6"

# The duelist's: three notes to the beat, over a bass that steps down. It opens with the theme's leap, falling.
CRANE_QUESTION = "/3' - 6-1' 2'-3' | ^2' -1'6 5 -56 | 1'-2' 3' ^2'-1' 6-5 | 6-5 ~3 - ."
CRANE_ANSWER = "/3' - 6-1' 2'-3' | 5'-6' ^5'-3' 2'-3' 1'-6 | /2' -3'2' 1'-6 5-1' | /6 - - ."
CRANE = bars(CRANE_QUESTION, CRANE_ANSWER)
CRANE_CHORDS = "6 5 4 3 6 1 2 6"
FENCING_CHORDS = "4 5 3 6 4 5 2 3"

# One chord for each bar of a whole piece. Its layer in rises.py follows the same ones.
ROAD_CHORDS = " ".join(("6 6", WALK_CHORDS, PASS_CHORDS, "4 5 4 3", SUMMIT_CHORDS, WALK_CHORDS, "4 5"))
NIGHT_CHORDS = " ".join(("6 6", WALK_CHORDS, "4 3", PASS_CHORDS, "4 5 2 3"))
BOSS_CHORDS = " ".join(("6 6 6 3", CHALLENGE_CHORDS, "6 6 6 3", PASS_CHORDS, "6 6 6 6", SUMMIT_CHORDS, "6 6 4 3"))
DUEL_CHORDS = " ".join(("6 6", CRANE_CHORDS, FENCING_CHORDS, PASS_CHORDS, CRANE_CHORDS, "4 3"))
