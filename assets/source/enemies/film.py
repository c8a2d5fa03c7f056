"""Plays a puppet's clips a tick at a time, so that his cloth swings, and photographs each frame."""
from collections.abc import Collection, Mapping
from dataclasses import replace

from enemies.accents import dusted, smeared, squashed
from enemies.motion import Clip
from enemies.pose import Pose
from enemies.puppet import Puppet
from enemies.strands import Strand, Swing
from pixels.atlas import Frame
from pixels.canvas import Point, heading

GUST_TICKS = 50
FLICKER_TICKS = 16
WARM_UP_TICKS = 90  # a loop is played this long first, so that its cloth ends as it began


def root_of(strand: Strand, puppet: Puppet, pose: Pose) -> Point:
    if strand.on_head:
        return puppet.neck(pose) + pose.crane + strand.mount * heading(pose.tilt)
    return puppet.neck(pose) + strand.mount * heading(pose.lean)


def swing_through(puppet: Puppet, clip: Clip, swings: list[Swing]) -> list[list[Swing]]:
    """The strands at each frame."""
    out = []
    for index, pose in enumerate(clip.poses):
        previous, ticks = clip.before(index), max(1, round(clip.ticks_of(index)))
        for tick in range(1, ticks + 1):
            now = previous.towards(pose, tick / ticks)
            swings = [swing.ticked(root_of(swing.strand, puppet, now), now) for swing in swings]
        out.append(swings)
    return out


def warmed_up(puppet: Puppet, loop: Clip) -> list[Swing]:
    first = loop.poses[0]
    swings = [Swing.still(strand, root_of(strand, puppet, first), first) for strand in puppet.strands]
    for _ in range(1 + int(WARM_UP_TICKS / loop.ticks)):
        swings = swing_through(puppet, loop, swings)[-1]
    return swings


def photograph(puppet: Puppet, clip: Clip, index: int, swings: list[Swing]) -> Frame:
    pose, progress = clip.poses[index], clip.progress_at(index)
    breeze = progress * max(1, round(clip.ticks * (1 + abs(clip.poses[0].speed) / 2) / GUST_TICKS))
    flicker = progress * max(1, round(min(clip.ticks / FLICKER_TICKS, len(clip.poses) / 4))) % 1
    chains = [swing.chain(pose, breeze, puppet.feet.imag - 2) for swing in swings]
    frame = puppet.frame(pose, chains, flicker, round(clip.ticks_of(index) * 1000 / 60))
    frame = smeared(frame, puppet, clip.before(index), pose, clip.ticks_of(index))
    frame = dusted(squashed(frame, pose.squash), puppet, pose)
    return replace(frame, anchors={**frame.anchors, "stride": puppet.feet + clip.stride})


def film(puppet: Puppet, clips: Mapping[str, Clip], only: Collection[str] = ()) -> dict[str, list[Frame]]:
    """Every clip, or `only` some. A clip must come later than the one that it is `after`."""
    endings: dict[str, list[Swing]] = {}
    animations = {}
    for name, clip in clips.items():
        history = swing_through(puppet, clip, endings[clip.after] if clip.after else warmed_up(puppet, clip))
        endings[name] = history[-1]
        if not only or name in only:
            animations[name] = [photograph(puppet, clip, index, swings) for index, swings in enumerate(history)]
    return animations
