"""The brass wheel of gates and lifts. Brass marks a machine, which sets it apart from timber scenery."""
from pixels.canvas import Canvas, Point

RIM = Canvas.typed("""
    ...mDmll...
    ..mrqqqrl..
    .mr00000rq.
    mr0nnnnnnrq
    Dq0nnnnnnrq
    mq0nnnnnnlq
    lq0nnnnnnlp
    lr0nnnnnnlp
    .lrnnnnnlp.
    ..qrrlllp..
    ...qqppp...""")
HUB = Canvas.typed(".m. mDl .q.")
CENTRE = 5 + 5j
# The colours of the straight and the diagonal spokes in each frame, where "n" is the dark behind them. Angles in
# between look bent at this size, so a blur stands for them. It also suits a turn in either direction.
SPOKE_TONES = (("r", "n"), ("q", "p"), ("n", "r"), ("p", "q"))
TURN_FRAMES = len(SPOKE_TONES)


def draw_wheel(c: Canvas, centre: Point, frame: int) -> None:
    """13 px across with its outline."""
    wheel = Canvas.of(RIM.px)
    straight, diagonal = SPOKE_TONES[frame]
    for spoke, colour in ((3, straight), (3j, straight), (2 + 2j, diagonal), (2 - 2j, diagonal)):
        wheel.fill(wheel.line(CENTRE - spoke, CENTRE + spoke), colour)
    wheel.blit(HUB, CENTRE - (1 + 1j))
    c.blit(wheel.outlined(), centre - CENTRE - (1 + 1j))
