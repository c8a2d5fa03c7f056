"""A Windows user with a Chinese name who has unpacked the zip: Wine in a temporary folder, on a display of its own."""
import atexit
import functools
import json
import os
import shutil
import subprocess
import tempfile
import time
import unittest
import zipfile
from collections.abc import Callable
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ZIP = Path(os.environ["DUSKPASS_ZIP"])
NATIVE = Path(os.environ["DUSKPASS_NATIVE"])
USER = "李 小龙"
PATIENCE = 600  # s; only a test that is failing waits this long


def eventually(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"waited in vain for {what}")
        time.sleep(0.02)


class Wine:
    def __init__(self) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="duskpass-wine-"))
        atexit.register(shutil.rmtree, self.folder)
        display = subprocess.Popen(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset", "-nolisten",
                                    "tcp", "-extension", "GLX"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        atexit.register(display.terminate)
        assert display.stdout
        self.prefix = self.folder / "prefix"
        self.prefix.mkdir()
        self.environment = {
            "PATH": os.environ["PATH"], "HOME": str(self.folder), "USER": USER, "LANG": "C.UTF-8",
            "DISPLAY": f":{int(display.stdout.readline())}", "WINEPREFIX": str(self.prefix), "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=",  # or it would offer to download the first two
            "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_DRIVER": "software",
        }
        # Wine's own processes are started once, here, so that they hold no test's pipes open.
        for command in (["wineserver", "--persistent"], ["wine", "wineboot", "--init"]):
            subprocess.run(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                           check=True)
        atexit.register(lambda: subprocess.run(["wineserver", "--kill"], env=self.environment))

        home = self.prefix / "drive_c/users" / USER
        self.players_folder = home / "AppData/Roaming/duskpass"
        self.downloads = home / "我的 下载 𠮷"  # the last character takes two units of UTF-16
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.downloads)
        self.game = self.downloads / ZIP.stem

    def windows_path(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(self.prefix / "drive_c")).replace("/", "\\")

    def xdotool(self, *arguments: str) -> str:
        return subprocess.run(["xdotool", *arguments], env=self.environment, capture_output=True, text=True).stdout

    def windows(self) -> list[str]:
        """The titles of all that are shown."""
        return self.xdotool("search", "--onlyvisible", "--name", ".", "getwindowname", "%@").splitlines()


@functools.cache
def shared_wine() -> Wine:
    return Wine()


class WineTest(unittest.TestCase):
    """Each test has an empty folder to work in, and no save."""

    def setUp(self) -> None:
        self.wine = shared_wine()
        self.exe = self.wine.windows_path(self.wine.game / "duskpass.exe")
        self.folder = Path(tempfile.mkdtemp(prefix="工作 ", dir=self.wine.downloads))
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.rmtree(self.wine.players_folder, ignore_errors=True)

    def start(self, *command: str, **settings: str) -> "subprocess.Popen[bytes]":
        process = subprocess.Popen(["wine", *command], cwd=self.folder, env=self.wine.environment | settings,
                                   stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def finish(self, process: "subprocess.Popen[bytes]", status: int = 0) -> tuple[str, str]:
        """Checks its exit status, and gives its output and its errors."""
        output, errors = (stream.decode() for stream in process.communicate(timeout=PATIENCE))
        self.assertEqual(process.returncode, status, output + errors)
        return output, errors

    def duskpass(self, *arguments: str, status: int = 0) -> tuple[str, str]:
        return self.finish(self.start(self.exe, *arguments), status)

    def native(self, *arguments: str) -> str:
        return subprocess.run([NATIVE, *arguments], cwd=self.folder, stdout=subprocess.PIPE, check=True).stdout.decode()

    def assert_same_files(self, first: str, second: str) -> None:
        self.assertGreater((self.folder / first).stat().st_size, 0)
        with (self.folder / first).open("rb") as ours, (self.folder / second).open("rb") as theirs:
            for our_line, their_line in zip(ours, theirs, strict=True):
                self.assertEqual(our_line, their_line)


class Trace:
    """Follows the trace of a running game, so that a test holds on a machine of any speed."""

    def __init__(self, file: Path, game: "subprocess.Popen[bytes]") -> None:
        self.file = file
        self.game = game
        self.position = 0

    def until(self, text: str) -> dict[str, object]:
        """Reads on, to the first line that has this in it."""
        found: list[bytes] = []

        def read_on() -> bool:
            has_ended = self.game.poll() is not None
            with self.file.open("rb") as lines:
                lines.seek(self.position)
                while not found and (line := lines.readline()).endswith(b"\n"):
                    self.position += len(line)
                    if text.encode() in line:
                        found.append(line)
            assert found or not has_ended, f"the game ended before {text}: {self.game.communicate()}"
            return bool(found)

        eventually(read_on, text)
        return dict(json.loads(found[0]))
