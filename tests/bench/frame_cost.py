#!/usr/bin/env python3
"""Launch time, CPU a frame and peak memory of the game beside SuperTux's, in one run.

    tests/bench/frame_cost.py build/duskpass --level bamboo_path

Each plays at 1280x720 with SDL's software renderer on a private Xvfb, walking to and fro.
Needs the packages supertux, xvfb and xdotool. Prints Markdown tables; the second is of the game under a menu.
"""
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

SUPERTUX = Path("/usr/games/supertux2")
SUPERTUX_LEVEL = "/usr/share/games/supertux2/levels/world1/welcome_antarctica.stl"
WITHOUT_NETWORK = ["unshare", "--map-root-user", "--net"]  # SuperTux would look for news of itself
JUMP = "keydown space sleep .6 keyup space sleep 2".split()  # it also leaves SuperTux's title card
WALK = "keydown Right sleep 1.5 keyup Right keydown Left sleep 1.5 keyup Left".split()
SECONDS_TO_SETTLE = 4
SECONDS_TO_SAMPLE = 8

Environment = dict[str, str]
Figures = dict[str, float]


def cpu_seconds(pid: int) -> float:
    """User and system time, of every thread."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024


@contextmanager
def running(command: list[str], environment: Environment) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as game:
        try:
            yield game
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


def measure(command: list[str], environment: Environment) -> Figures:
    with running(command, environment):
        time.sleep(2)  # warms the file cache

    launched = time.monotonic()
    with running(command, environment) as game:
        time.sleep(SECONDS_TO_SETTLE)
        if game.poll() is not None:
            sys.exit(f"`{' '.join(command)}` exited with status {game.returncode}")
        subprocess.run(["xdotool", *JUMP], env=environment, check=True)
        start, cpu_before = time.monotonic(), cpu_seconds(game.pid)
        subprocess.run(["xdotool", *WALK * 3], env=environment, check=True)
        end, cpu = time.monotonic(), cpu_seconds(game.pid) - cpu_before
        memory = peak_mib(game.pid)

    frames = [float(line) for line in Path(environment["FRAME_LOG"]).read_text().split()]
    timed = [moment for moment in frames if start <= moment < end]
    gaps = sorted(later - earlier for earlier, later in zip(timed, timed[1:]))
    return {
        "CPU a frame, ms": 1000 * cpu / len(timed),
        "Launch to first frame, ms": 1000 * (frames[0] - launched),
        "Peak memory, MiB": memory,
        "Frames a second": len(timed) / (end - start),
        "Gap between frames, 99th percentile, ms": 1000 * gaps[int(len(gaps) * .99)],
    }


def cpu_share(pid: int) -> float:
    """Per cent of one core, over the next few seconds."""
    before = cpu_seconds(pid)
    time.sleep(SECONDS_TO_SAMPLE)
    return 100 * (cpu_seconds(pid) - before) / SECONDS_TO_SAMPLE


def print_menu_costs(command: list[str], environment: Environment) -> None:
    with running(command, environment) as game:
        time.sleep(SECONDS_TO_SETTLE)
        standing = cpu_share(game.pid)
        print("\n| CPU | Per cent of a core | Ratio |\n|---|--:|--:|")
        print(f"| Running, while she stands | {standing:.1f} | 1 |")
        for name, key in (("Paused", "Escape"), ("In the bag", "b")):
            subprocess.run(["xdotool", "key", key, "sleep", "1"], env=environment, check=True)
            share = cpu_share(game.pid)
            subprocess.run(["xdotool", "key", key, "sleep", "1"], env=environment, check=True)
            print(f"| {name} | {share:.1f} | {share / standing:.2f} |")


def print_table(game: Figures, peer: Figures) -> None:
    print("| | Dusk Pass | SuperTux | Ratio |\n|---|--:|--:|--:|")
    for name, figure in game.items():
        print(f"| {name} | {figure:.1f} | {peer[name]:.1f} | {figure / peer[name]:.2f} |")


def main(command: list[str]) -> None:
    if not SUPERTUX.exists():
        sys.exit(f"there is no {SUPERTUX}; install the package supertux")
    with tempfile.TemporaryDirectory() as home, private_display() as display:
        probe = f"{home}/frame_log.so"
        subprocess.run(["cc", "-shared", "-fPIC", "-o", probe, Path(__file__).with_name("frame_log.c")], check=True)
        environment = os.environ | {
            "DISPLAY": display, "HOME": home, "XDG_DATA_HOME": home,
            "LD_PRELOAD": probe, "FRAME_LOG": f"{home}/frames",
            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0",
            "SDL_AUDIODRIVER": "dummy", "ALSOFT_DRIVERS": "null",
        }
        supertux = [str(SUPERTUX), "--userdir", home, "-w", "-g", "1280x720", "--renderer", "sdl", SUPERTUX_LEVEL]
        print_table(measure(command, environment), measure(WITHOUT_NETWORK + supertux, environment))
        print_menu_costs(command, environment)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
