"""The layers that the game adds to a piece when a fight grows fierce: drums, and a line that drives.

A layer may come in at any bar, so it never rests. Its line is made from the piece's chords, so it fits any tune.
"""
from itertools import cycle

from .dsp import Signal
from .ensemble import Ensemble, bass, pipa, suona, zheng
from .notation import bars, figure
from .score import boss_band, duel_band, night_band, road_band
from .tunes import BOSS_CHORDS, DUEL_CHORDS, NIGHT_CHORDS, ROAD_CHORDS


def in_turn(patterns: str, chords: str, first: int) -> str:
    """Each chord takes the next bar of `patterns`. They count from bar `first`, where the piece's tune starts."""
    each = patterns.split("|")
    return bars(*(figure(each[(bar - first) % len(each)], chord) for bar, chord in enumerate(chords.split())))


def drum_phrases(band: Ensemble, starts: tuple[int, ...], beat: str, fills: tuple[str, ...]) -> None:
    """`starts` has the bar on which each phrase starts, then the piece's length. A phrase ends with a fill."""
    for start, end, fill in zip(starts, starts[1:], cycle(fills)):
        band.drum(start, bars(*[beat] * (end - start - 1), fill))
        band.drum(start, "C", level=-8)


def road_rise() -> Signal:
    """The walk becomes a gallop."""
    band = road_band()
    drum_phrases(band, (0, 2, 6, 10, 14, 18, 22, 26, 30, 34, 38, 40), "D.tt T.tD .tD. T.tt",
                 ("D.tt T.tD tTtT TTTT", "D.tt T.tt D.TT .TTT"))
    band.drum(0, "k.kk c.k. k.kk c.kk", times=40, level=-6)
    gallop = "b.bb c.bb d.bb c.b. | b.bb c.bb e.d. c.dc | b.bb c.bb d.bb c.b. | b.bb c.cc d.dd edcb"
    band.play(pipa, 0, in_turn(gallop, ROAD_CHORDS, 2))
    band.play(bass, 0, figure(".a .a .a ab", ROAD_CHORDS), level=-4)
    return band.mono_loop(level=-22)


def night_rise() -> Signal:
    """The piece is slow, so this runs at twice its speed, on the temple's drums and blocks."""
    band = night_band()
    drum_phrases(band, (0, 2, 6, 10, 12, 16, 20, 24), "D.tD .tT. D.tD .tTt",
                 ("D.tD .tT. DtTt ttttT.T.", "D.tD .tT. D.T.tttt TTTT"))
    band.drum(0, "okwk okww okwk o.w.w.kk", times=24, level=-7)
    stalk = "bbcb bdbc bbcb ebdc | bbcb bdbc bbeb dcdc | bbcb bdbc bbcb ebdc | bbcb ccdc dded edcb"
    band.play(pipa, 0, in_turn(stalk, NIGHT_CHORDS, 2))
    band.play(bass, 0, figure(".a aa .a ab", NIGHT_CHORDS), level=-4)
    return band.mono_loop(level=-22.5)


def boss_rise() -> Signal:
    """The piece is full of drums already. These fill its gaps, and an army's horn calls over them."""
    band = boss_band()
    drum_phrases(band, tuple(range(0, 41, 4)), "t TT d t TT d tt D", ("t TT d TT tt TT DD DD", "t TT D TT D TT TT D"))
    band.drum(0, "c . . c . . c c | c . . c . . g .", times=20, level=-3)
    call = "c . cc c . c d e | /e - - - - d c . | c . cc c . c d e | d e d c ~e - - ."
    band.play(suona, 0, in_turn(call, BOSS_CHORDS, 0), octave=1, level=2.5)
    return band.mono_loop(level=-21.5)


def duel_rise() -> Signal:
    """The drums that the dance did without, and low strings that push three beats against its two."""
    band = duel_band()
    drum_phrases(band, (0, 2, 6, 10, 14, 18, 22, 26, 30, 34, 36), "D.t T.t DtD Ttt",
                 ("D.t Ttt D.T .TT", "D.t T.t tttttt TTT"))
    band.drum(0, ".kk c.k .kk c.k", times=36, level=-6)
    surge = "aab aac aad cdc | e.d .c. d.c .b. | aab aac aad cdc | e.d .c. bcd ede"
    band.play(pipa, 0, in_turn(surge, DUEL_CHORDS, 2), level=-1)
    band.play(zheng, 0, figure("e.e .e. e.e .d.", DUEL_CHORDS), octave=1, level=-10)
    return band.mono_loop(level=-22)


RISES = (road_rise, night_rise, boss_rise, duel_rise)
