#!/usr/bin/env python3
"""Launch time, CPU a frame and peak memory of the game beside SuperTux's, in one run.

    tests/bench/frame_cost.py build/duskpass

Each plays at 1280x720 with SDL's software renderer on a private Xvfb. The game replays each level's heaviest ten
seconds, and SuperTux walks to and fro in its first level. They take turns, and each figure is the median of the rounds.
Needs the packages supertux, xvfb and xdotool. Prints Markdown tables.
"""
import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path

SCENARIOS = Path(__file__).resolve().parents[1] / "scenarios"
PLAYTHROUGH = str(SCENARIOS / "playthrough.scenario")
# The scenario and the tick at which `frame_times` finds each level heaviest.
HEAVIEST = {
    "training_ground": (str(SCENARIOS / "levels" / "the_mechanisms_of_the_training_ground.scenario"), 2162),
    "bamboo_path": (PLAYTHROUGH, 12542),
    "cliff_scaffolds": (PLAYTHROUGH, 23938),
    "temple_gate": (PLAYTHROUGH, 40053),
}
SUPERTUX = Path("/usr/games/supertux2")
SUPERTUX_LEVEL = "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"
WITHOUT_NETWORK = ["unshare", "--map-root-user", "--net"]  # SuperTux would look for news of itself
JUMP = "keydown space sleep .6 keyup space sleep 2".split()  # it also leaves SuperTux's title card
WALK = "keydown Right sleep 1.5 keyup Right keydown Left sleep 1.5 keyup Left".split()
SECONDS_TO_SETTLE = 3
SECONDS_TO_SAMPLE = 10
LAUNCHES = 3


@dataclass
class Figures:
    cpu_ms: float  # a frame
    launch_ms: float
    peak_mib: float
    frames_a_second: float


def cpu_seconds(pid: int) -> float:
    """User and system time, of every thread."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


def frame_times() -> list[float]:
    return [float(line) for line in Path(os.environ["FRAME_LOG"]).read_text().split()]


def press(*keys: str) -> None:
    subprocess.run(["xdotool", *keys], check=True)


@contextmanager
def showing(command: list[str]) -> Iterator[int]:
    """Gives the game's process id once it has shown a frame."""
    Path(os.environ["FRAME_LOG"]).write_text("")
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as game:
        try:
            while not frame_times():
                if game.poll() is not None:
                    sys.exit(f"`{' '.join(command)}` exited with status {game.returncode}")
                time.sleep(.1)
            yield game.pid
        finally:
            game.kill()


@contextmanager
def private_display() -> Iterator[str]:
    command = "Xvfb -displayfd 1 -screen 0 1280x720x24 -nolisten tcp -noreset".split()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            yield ":" + server.stdout.readline().strip()
        finally:
            server.terminate()


def launch_ms(command: list[str]) -> float:
    launched = time.monotonic()
    with showing(command):
        return 1000 * (frame_times()[0] - launched)


def measure(to_launch: list[str], to_play: list[str], walks: bool = False) -> Figures:
    launch = statistics.median(launch_ms(to_launch) for _ in range(LAUNCHES))
    with showing(to_play) as pid:
        time.sleep(SECONDS_TO_SETTLE)
        if walks:
            press(*JUMP)
        start, cpu_before = time.monotonic(), cpu_seconds(pid)
        if walks:
            press(*WALK * 3)
        else:
            time.sleep(SECONDS_TO_SAMPLE)
        end, cpu = time.monotonic(), cpu_seconds(pid) - cpu_before
        frames = sum(start <= moment < end for moment in frame_times())
        return Figures(1000 * cpu / frames, launch, peak_mib(pid), frames / (end - start))


def measure_round(program: str, supertux: list[str]) -> dict[str, Figures]:
    figures = {"SuperTux": measure(supertux, supertux, walks=True)}
    for level, (scenario, tick) in HEAVIEST.items():
        watch = [program, "watch", scenario, "--from", str(tick - 60 * SECONDS_TO_SETTLE)]
        figures[level] = measure([program, "--level", level], watch)
    return figures


def print_table(rounds: list[dict[str, Figures]]) -> None:
    def median(name: str) -> Figures:
        columns: Iterator[tuple[float, ...]] = zip(*(astuple(figures[name]) for figures in rounds))
        return Figures(*(statistics.median(column) for column in columns))

    peer = median("SuperTux")
    print("| | CPU a frame, ms | Ratio | Launch, ms | Ratio | Peak memory, MiB | Ratio | Frames a second |")
    print("|---|--:|--:|--:|--:|--:|--:|--:|")
    for name in rounds[0]:
        own = median(name)
        print(f"| {name} | {own.cpu_ms:.1f} | {own.cpu_ms / peer.cpu_ms:.2f} "
              f"| {own.launch_ms:.0f} | {own.launch_ms / peer.launch_ms:.2f} "
              f"| {own.peak_mib:.1f} | {own.peak_mib / peer.peak_mib:.2f} | {own.frames_a_second:.0f} |")


def cpu_share(pid: int) -> float:
    """Per cent of one core, over the next few seconds."""
    before = cpu_seconds(pid)
    time.sleep(SECONDS_TO_SAMPLE)
    return 100 * (cpu_seconds(pid) - before) / SECONDS_TO_SAMPLE


def print_menu_costs(program: str) -> None:
    with showing([program, "--level", "bamboo_path"]) as pid:
        time.sleep(SECONDS_TO_SETTLE)
        standing = cpu_share(pid)
        print("\n| CPU | Per cent of a core | Ratio |\n|---|--:|--:|")
        print(f"| Running, while she stands | {standing:.1f} | 1 |")
        for name, key in (("Paused", "Escape"), ("In the bag", "b")):
            press("key", key, "sleep", "1")
            share = cpu_share(pid)
            press("key", key, "sleep", "1")
            print(f"| {name} | {share:.1f} | {share / standing:.2f} |")


def print_whole_playthrough(program: str) -> None:
    with showing([program, "watch", PLAYTHROUGH]) as pid:
        _, status, usage = os.wait4(pid, 0)
    if status != 0:
        sys.exit("the playthrough did not reach its end")
    print(f"The whole playthrough: a peak of {usage.ru_maxrss / 1024:.1f} MiB, and "
          f"{1000 * (usage.ru_utime + usage.ru_stime) / len(frame_times()):.1f} ms of CPU a frame")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--whole", action="store_true", help="only watch all of the playthrough, in real time")
    arguments = parser.parse_args()
    if not SUPERTUX.exists():
        sys.exit(f"there is no {SUPERTUX}; install the package supertux")
    with tempfile.TemporaryDirectory() as home, private_display() as display:
        probe = f"{home}/frame_log.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", probe, Path(__file__).with_name("frame_log.c")], check=True)
        os.environ |= {
            "DISPLAY": display, "HOME": home, "XDG_DATA_HOME": home,
            "LD_PRELOAD": probe, "FRAME_LOG": f"{home}/frames",
            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
        }
        if arguments.whole:
            print_whole_playthrough(arguments.program)
            return
        supertux = [str(SUPERTUX), "--userdir", home, "-w", "-g", "1280x720", "--renderer", "sdl", SUPERTUX_LEVEL]
        print_table([measure_round(arguments.program, WITHOUT_NETWORK + supertux) for _ in range(arguments.rounds)])
        print_menu_costs(arguments.program)


if __name__ == "__main__":
    main()
