"""The pieces of music: who plays which tune, and when. notation.py says how to read them."""
from functools import partial

from .dsp import Signal
from .ensemble import Ensemble, backing, bass, dizi, pipa, xiao, zheng
from .notation import bars, figure
from .tunes import (AMBUSH, BOSS_CHORDS, CHALLENGE_ANSWER, CHALLENGE_CHORDS, CHALLENGE_QUESTION, CRANE, CRANE_CHORDS,
                    DUEL_CHORDS, FENCING_CHORDS, NIGHT_CHORDS, PASS, PASS_ANSWER, PASS_CHORDS, PASS_QUESTION,
                    ROAD_CHORDS, SUMMIT, SUMMIT_ANSWER, SUMMIT_CHORDS, SUMMIT_UNDERNEATH, WALK, WALK_CHORDS)

# A piece and its layer must be exactly as long as each other, so they get their ensembles here.
road_band = partial(Ensemble, tempo=106, length=40, hall=1.9)
night_band = partial(Ensemble, tempo=80, length=24, hall=3.2)
boss_band = partial(Ensemble, tempo=152, length=40, hall=1.5)
duel_band = partial(Ensemble, tempo=132, length=36, hall=2.1)


def title() -> Signal:
    """Slow and wide. The zheng asks, the flute answers, and they climb to the summit together."""
    band = Ensemble(tempo=68, length=22, hall=2.8)
    band.drum(0, "G", level=-8)
    band.sweep_to(0, "6")
    band.play(backing, 0, figure("a b c d e - d c", "6 6"), level=2)
    band.hold_chords(0, "6 6 " + PASS_CHORDS, level=-2)
    band.play(bass, 6, figure("a", "6 1 5 6"), level=-3)

    band.play(zheng, 2, PASS_QUESTION, octave=1)
    band.play(xiao, 5, ". . 5, 6,1 | 3 - - .", level=-5)
    band.play(dizi, 6, PASS_ANSWER, octave=1, level=-1)
    band.play(backing, 2, figure("a b c - d - b -", "6 1 4 5"))
    band.play(backing, 6, figure("a b c d e d c b", "6 1 5 6"))
    band.play(zheng, 9, ". . . 6 53 2 3 5", level=-4)
    band.drum(2, "b | . | . | . . . b | d | . | d . . d | D . . tt", level=-8)

    band.sweep_to(10, "1''", strings=13)
    band.play(dizi, 10, SUMMIT, octave=1)
    band.play(pipa, 10, SUMMIT_UNDERNEATH, level=-7)
    band.play(backing, 10, figure("ab cd e d bc de d c", SUMMIT_CHORDS))
    band.play(bass, 10, figure("a - - b", SUMMIT_CHORDS), level=-1)
    band.hold_chords(10, SUMMIT_CHORDS, level=2)
    band.drum(10, "D . . d T . . . | D . . d T . t tt", times=4, level=-4)
    band.drum(10, "G | . | . | . | C", level=-10)

    band.sweep_to(18, "6")
    band.play(xiao, 18, PASS_ANSWER)
    band.play(backing, 18, figure("a b c - e - - -", "6 1 5 6"))
    band.hold_chords(18, "6 1 5 6", level=-3)
    band.drum(18, "b | . | . | . b", level=-8)
    return band.loop(level=-21)


def road() -> Signal:
    """A walking pace. The pipa sets out, the flute takes over with the theme, and they trade calls."""
    band = road_band()
    stride = "D . k d T . k . | D . k d T . kk t"
    band.play(bass, 0, figure("a - - a b - a -", ROAD_CHORDS), level=-1)
    band.play(backing, 0, figure(". c d b e c d c", "6 6 " + WALK_CHORDS))
    band.drum(0, "d . w . o . w ww | d . w d o . w .", times=5, level=-2)
    band.play(pipa, 2, WALK)
    band.play(dizi, 5, ". . . 6 5 6 ~3 - | - . . .", octave=1, level=-6)

    band.sweep_to(10, "6'")
    band.play(dizi, 10, PASS, octave=1)
    band.play(backing, 10, figure("b c d e c d e d", PASS_CHORDS))
    band.play(pipa, 13, ". . . 56 1' 6 5 3 | . | . | . | . . 6 65 3 5 6 1'", level=-4)
    band.hold_chords(10, PASS_CHORDS)
    band.drum(10, stride, times=4, level=-3)

    band.play(zheng, 18, "/6 - 1' 6 5 3 5 - | . | /1' - 2' 1' 6 5 6 - | .")
    band.play(pipa, 18, ". | 2 23 5 3 ~2 - - - | . | 3 35 6 5 ~3 - 5 6", level=-1)
    band.hold_chords(18, "4 5 4 3")
    band.drum(18, "d . w . o . w . | d . w . o . w ww | d . w . o . w . | D . t t T tt Tt TT", level=-2)

    band.sweep_to(22, "1''", strings=13)
    band.play(dizi, 22, SUMMIT, octave=1)
    band.play(pipa, 22, SUMMIT_UNDERNEATH, level=-6)
    band.play(backing, 22, figure("bc de d c bc de d e", SUMMIT_CHORDS), level=-1)
    band.hold_chords(22, SUMMIT_CHORDS, level=2)
    band.drum(22, stride, times=6, level=-2)
    band.drum(22, "s s s ss s s ss s", times=12, level=-3)
    band.drum(22, "C | . | . | . | b | . | . | . | C", level=-10)

    # The zheng and the flute play the same tune, each with its own ornaments, as a silk-and-bamboo band does.
    band.play(zheng, 30, WALK.replace("~", "/"), level=-1)
    band.play(xiao, 30, "6 - - 3 | 2 - ^1 6, | 1 - /5 2 | 3 - - . | 6 - - 1' | ^6 5 3 1 | 2 - - 1 | 6, - - .", level=-4)
    band.play(backing, 30, figure(". b c b d b c b", WALK_CHORDS + " 4 5"))
    band.drum(34, "d . w . o . w ww | d . w d o . w .", times=3, level=-2)
    band.play(zheng, 38, "6, - /3 - - - 2 3 | 5 - 3 2 /2 - - -", octave=1, level=-4)
    band.hold_chords(38, "4 5")
    return band.loop(level=-21)


def night() -> Signal:
    """The road by moonlight: the same tunes, slower and lower, between strokes of the temple bell."""
    band = night_band()
    band.hold_chords(0, NIGHT_CHORDS, level=-1)
    band.play(bass, 0, figure("a - - a - - - -", NIGHT_CHORDS), level=-3)
    band.drum(0, "D . . d . . . . | d . . d . . o .", times=12, level=-9)
    for bar in (0, 10, 20):
        band.drum(bar, "B", level=-5)

    band.play(backing, 0, figure(". b c - d - c -", "6 6 " + WALK_CHORDS))
    band.play(xiao, 2, bars("/6 - - 53 5 6 3 - | 2 - 5 3 ^2 1 6, . | 1 - 2 3 ^5 - 1 2 | ~3 - - - - - . .",
                            "/6 - - 53 5 6 1' - | 6 - 3 5 ^3 2 1 . | 2 - 3 5 ^2 - 1 5, | /6, - - - - - . ."))
    band.play(zheng, 5, ". . . . 6 5 /3 - | . | . | . | . . . . 3 2 /6, -", octave=1, level=-7)
    band.play(pipa, 10, "~6, - ~1 ~2 | ~3 - - .", level=-6)

    band.sweep_to(12, "6", level=-3)
    band.play(zheng, 12, PASS.replace("~", "/"))
    band.play(backing, 12, figure(". . b - c - b -", PASS_CHORDS))
    band.play(dizi, 15, ". . ^6 5 | ~3 - - - | - - . . | . | . 3 ^2 1 | 6, - - .", octave=1, level=-8)
    band.drum(12, ". . w . . . w w | . . w . . b . .", times=4, level=-12)

    band.play(xiao, 20, SUMMIT_ANSWER, level=-1)
    band.play(backing, 20, figure(". b c d e - d -", "4 5 2 3"))
    return band.loop(level=-22)


def boss() -> Signal:
    """War drums and a pipa that never rests. The flute duels with them, and at last cries out the theme."""
    band = boss_band()
    charge = "D . t D . t T tt | D . t D . t TT T"
    fill = "D tt T tt D tt TT TT"
    band.play(bass, 0, figure("a - a a - a b a", BOSS_CHORDS), level=-2)
    for bar, length in ((0, 12), (12, 12), (28, 12)):
        band.drum(bar, bars(charge, "D . t D . t T tt", fill), times=length // 4, level=-1.5)
    for bar in (0, 16, 28):
        band.drum(bar, "G", level=-4)
    band.drum(0, "C | . | . | .", times=10, level=-6)
    band.play(pipa, 0, AMBUSH)

    band.play(dizi, 4, bars(CHALLENGE_QUESTION, CHALLENGE_ANSWER), octave=1, level=1)
    band.play(pipa, 4, figure("cc c e cc c e d c", CHALLENGE_CHORDS), level=-5)
    band.play(zheng, 5, ". . . . 65 32 16, 5,3, | . | . . . . 23 56 1'2' 3'5'", level=-4)
    band.drum(4, "k k c k k c k kk", times=8, level=-6)

    band.play(pipa, 12, AMBUSH)
    band.play(zheng, 12, AMBUSH, octave=-1, level=-7)
    band.drum(12, ". . . g . . g . | .", times=2, level=-5)

    band.sweep_to(16, "6'", strings=13, level=2)
    band.play(dizi, 16, PASS, octave=1, level=1.5)
    band.play(pipa, 16, "~6, ~3 | ~5 ~3 | ~2 ~1 | ~2 | ~6, ~3 | ~5 ~6 | ~2 ~5, | ~6,", level=-3)
    band.play(backing, 16, figure("b c e b c e d c", PASS_CHORDS), level=1)
    band.hold_chords(16, PASS_CHORDS, level=4)
    band.drum(16, "k c k c k c k cc", times=8, level=-7)

    # The drums call alone, and the strings strike back.
    band.drum(24, bars("D . TT T D . TT T | D . . g . . g . | D tt TT T D tt TT T", "Dt tt Tt tt Tt Tt TT TT"),
              level=-2)
    for string in ("6,", "3", "6"):
        band.play(pipa, 24, f". | {string} . . {string} . . {string} . | . | ~{string}", level=-4)

    band.sweep_to(28, "1''", strings=13, level=2)
    band.play(dizi, 28, SUMMIT, octave=1, level=1)
    band.play(pipa, 28, figure("cc c e cc c e dd e", SUMMIT_CHORDS), level=-4)
    band.play(zheng, 28, SUMMIT_UNDERNEATH.replace("~", ""), level=-4)
    band.hold_chords(28, SUMMIT_CHORDS, level=4)
    band.drum(28, "k k c k k c k kk", times=12, level=-6)

    band.play(pipa, 36, "6 53 5 32 3 21 2 16, | . | 1' 65 6 53 5 32 3 21 | ~3 - - 21")
    band.play(dizi, 36, ". | 6, 12 3 5 ~6 - - . | . | ~3 - - .", octave=1)
    return band.loop(level=-19.5)


def duel() -> Signal:
    """A dance with hardly a drum. His flute sings, fences with the pipa, and remembers the theme."""
    band = duel_band()
    steps = "w ..k o k.k | w ..k o.k wkk"
    band.play(bass, 0, figure("a --a b -", DUEL_CHORDS), level=-3)
    for string in ("6,", "3", "6"):
        band.play(pipa, 0, string + " . . .", level=-3)
    band.play(zheng, 0, "6 - /3' - | - - . .", level=-2)
    band.hold_chords(0, "6 6")
    band.drum(0, "D | d", level=-4)
    band.drum(0, "b")
    band.play(pipa, 0, ". 6,13 636 532 | 36,1 356 1'65 356")
    band.drum(0, steps, times=9, level=-3)

    band.play(xiao, 2, CRANE, level=1.5)
    band.play(pipa, 2, figure("bcd ecd bcd edc", "6 5 4"), level=-6)
    band.play(pipa, 5, "3,5,6, 3 356 1'65", level=-3)
    band.play(pipa, 6, figure("bcd ecd bcd edc", "6 1 2"), level=-6)
    band.play(pipa, 9, "6,13 653 216, 135", level=-3)
    band.hold_chords(6, "6 1 2 6", level=-2)

    # They trade a bar each, then half a bar, and then both run at once, in opposite directions.
    band.play(xiao, 10, bars("61'2' 3'2'1' ^6 . | . | 3'5'6' 5'3'2' ^3' . | . | 61'2' 3' . . | 1'2'3' 5' . .",
                             "61'2' 1'2'3' 2'3'5' 3'5'6' | ^5' ~3' - ."), level=2)
    band.play(pipa, 10, bars(". | 561' 2'1'6 ~5 - | . | 1'2'3' 2'1'5 ~6 - | . . 2'1'6 1' | . . 3'2'1' 2'",
                             "653 532 321 216, | ~3 - - 321"))
    band.play(backing, 10, figure("b.c e .cd e", FENCING_CHORDS))
    band.hold_chords(10, FENCING_CHORDS)
    band.drum(10, "d . . ..t | t . . . | d . . ..t | t . . . | d . t . | d . t . | d t t t | T . . ttt", level=-5)

    # The zheng is her instrument. It asks the theme's question, and he answers.
    band.sweep_to(18, "6")
    band.drum(18, "b | . | . | . | b", level=-3)
    band.play(zheng, 18, "6, /3 - 2-3 | ^5 3-2 3 - | 2 --3 ^1 6,-1 | /2 - - -", octave=1)
    band.play(xiao, 19, ". . 1 - | 6, - - . | . 5,6,1 235 6-5", level=-4)
    band.play(xiao, 22, "6, /3 - 2-3 | 5 6-1' ^6 5-3 | 2 353 2 1-5, | /6, - - .", octave=1, level=1.5)
    band.play(pipa, 22, "~6, ~1 | ~3 ~5 | ~2 ~5, | ~6, - 6,13 561'", level=-5)
    band.play(backing, 18, figure("abc dec bcd edc", PASS_CHORDS), level=-1)
    band.hold_chords(18, PASS_CHORDS, level=1)
    band.drum(22, "s.s s.s s.s sss", times=12, level=-4)

    band.sweep_to(26, "3'", strings=12)
    band.play(xiao, 26, CRANE, level=2.5)
    band.play(pipa, 26, bars("~6 - ~3 - | ~5 - ~2 - | ~1 - ~2 - | ~3 - 356 1'65",
                             "~6 - ~3 - | ~1 - ~5 - | ~2 - ~1 - | ~6, - 6,13 561'"), level=-4)
    band.play(backing, 26, figure("bcd ecd bcd edc", CRANE_CHORDS))
    band.hold_chords(26, CRANE_CHORDS + " 4 3", level=2)
    band.drum(26, steps, times=5, level=-3)
    band.drum(26, "d . t ..t | d . t .", times=5, level=-5)
    band.play(xiao, 34, "3'2'1' ^6 - . | .")
    band.play(pipa, 34, ". . 653 216, | ~3 - 321 6,5,3,", level=-2)
    return band.loop(level=-20.5)


def parting() -> Signal:
    """The theme with most of its notes left out. The zheng begins each line, and the flute ends it."""
    band = Ensemble(tempo=56, length=8, hall=3.4)
    chords = "6 1 4 5 4 2 5 6"
    band.hold_chords(0, chords, level=-3)
    band.play(backing, 0, figure("a - b -", chords), level=1)
    band.play(zheng, 0, "6, /3 - - | ^5 32 3 - | . | . | 6, /3 - - | 5 /6 - -", level=-2)
    band.play(xiao, 2, "2 -3 ^1 6, | /2 - - . | . | . | 2 3 ^2 15, | /6, - - .", level=-5)
    band.play(backing, 3, ". . . 5' | . | . | . | . . 3' 6'", level=-3)
    band.drum(0, "b", level=-9)
    return band.loop(level=-25)


PIECES = (title, road, night, boss, duel, parting)
