"""What is in the zip."""
import io
import re
import subprocess

from PIL import Image

from wine import ROOT, WineTest

PNG_START = b"\x89PNG\r\n\x1a\n"
PART_OF_WINDOWS = {"advapi32", "gdi32", "imm32", "kernel32", "msvcrt", "ole32", "oleaut32", "setupapi", "shell32",
                   "user32", "version", "winmm"}


class Zip(WineTest):
    def headers(self, program: str) -> str:
        return subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", self.wine.game / program], text=True)

    def test_the_programs_need_only_windows(self) -> None:
        for program in ("duskpass.exe", "duskpass.com"):
            libraries = set(re.findall(r"dll name: (.+)\.dll", self.headers(program).lower()))
            self.assertIn("kernel32", libraries)
            self.assertLessEqual(libraries, PART_OF_WINDOWS)

    def test_the_game_opens_no_console_and_a_prompt_waits_for_the_launcher(self) -> None:
        self.assertRegex(self.headers("duskpass.exe"), r"Subsystem.*Windows GUI")
        self.assertRegex(self.headers("duskpass.com"), r"Subsystem.*Windows CUI")

    def test_the_icon_is_the_windows_icon(self) -> None:
        self.assertIn("Entry: ID: 0x00000e", self.headers("duskpass.exe"))  # a group of icons
        pieces = (self.wine.game / "duskpass.exe").read_bytes().split(PNG_START)
        icons = {icon.width: icon for icon in (Image.open(io.BytesIO(PNG_START + piece)) for piece in pieces[-7:])}
        self.assertEqual(set(icons), {16, 24, 32, 48, 64, 128, 256})
        expected = Image.open(ROOT / "assets/sprites/window_icon.png").convert("RGBA")
        self.assertEqual(icons[128].tobytes(), expected.tobytes())

    def test_it_has_the_source_that_the_lessons_name(self) -> None:
        named = re.findall(r'next_file = "(.+)"', (self.wine.game / "assets/data/lessons.toml").read_text())
        self.assertTrue(named)
        for file in named + [str(path.relative_to(ROOT)) for path in ROOT.glob("src/lessons/*/*.hpp")]:
            self.assertEqual((self.wine.game / file).read_bytes(), (ROOT / file).read_bytes())

    def test_it_has_every_licence_and_the_texts_that_they_point_to(self) -> None:
        pinned = re.findall(r"([a-z][a-z0-9.-]+?)(?:-dev)?=\d+\.\d", (ROOT / "src/platform/sources.sh").read_text())
        self.assertLessEqual({"libsdl2", "libfmt", "xfonts-wqy"}, set(pinned))
        licences = self.wine.game / "licences"
        for name in [*pinned, "gcc-runtime", "mingw-w64"]:
            notice = (licences / f"{name}.txt").read_text()
            self.assertIn("copyright", notice.lower())
            for text in re.findall(r"/usr/share/common-licenses/([\w.-]*\w)", notice):
                self.assertTrue((licences / f"{text}.txt").is_file(), f"{name} points to {text}")
        self.assertIn("RUNTIME LIBRARY EXCEPTION", (licences / "gcc-runtime.txt").read_text())
        self.assertIn("winpthreads", (licences / "mingw-w64.txt").read_text())
