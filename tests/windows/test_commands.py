"""The commands, against the native game."""
import os
import pty
import re
import shutil
import subprocess

from PIL import Image

from wine import PATIENCE, ROOT, WineTest

SCENARIOS = ROOT / "tests/scenarios"


class Commands(WineTest):
    def test_every_shipped_scenario_passes(self) -> None:
        shutil.copytree(SCENARIOS, self.folder / "测试/剧本")
        (self.folder / "assets").symlink_to(self.wine.game / "assets")  # their maps use its tileset
        files = sorted(path.relative_to(self.folder) for path in self.folder.rglob("*.scenario"))
        patterns = sorted({str(file.with_stem("*")).replace("/", "\\") for file in files})
        output, _ = self.duskpass("test", *patterns)
        self.assertGreater(len(files), 200)
        passed = re.findall(r"(.+): passed at tick", output.replace("\\", "/"))
        self.assertCountEqual(passed, map(str, files))

    def test_the_playthrough_gives_the_native_trace(self) -> None:
        shutil.copy(SCENARIOS / "playthrough.scenario", self.folder)
        meanwhile = self.start(self.exe, "test", "playthrough.scenario", "--trace", "轨迹.jsonl")
        self.native("test", "playthrough.scenario", "--trace", "native.jsonl")
        self.finish(meanwhile)
        self.assert_same_files("轨迹.jsonl", "native.jsonl")

    def test_it_draws_the_native_picture_in_both_languages(self) -> None:
        for language, start in (("en", "level bamboo_path\nhold right"), ("zh", "title")):
            (self.folder / "view.scenario").write_text(f"{start}\nwait 90\n")
            arguments = ("test", "view.scenario", "--language", language, "--screenshot")
            self.assertEqual(self.duskpass(*arguments, "截图.png")[1], "")
            self.native(*arguments, "native.png")
            ours, native = (Image.open(self.folder / name).convert("RGB") for name in ("截图.png", "native.png"))
            self.assertTrue(ours.tobytes() == native.tobytes(), language)

    def test_check_finds_no_fault(self) -> None:
        self.assertEqual(self.duskpass("check"), (f"{self.wine.windows_path(self.wine.game)}\\assets: no faults\n", ""))

    def test_chinese_names_work_for_assets_maps_and_scenarios(self) -> None:
        levels = self.folder / "模组/levels"
        shutil.copytree(self.wine.game / "assets/levels", levels)
        (levels / "bamboo_path.tmx").rename(levels / "竹林 𠮷.tmx")
        (self.folder / "走.scenario").write_bytes('\ufefflevel "模组/levels/竹林 𠮷.tmx"\r\nwait 2\r\n'.encode())
        output, _ = self.duskpass("test", "走.scenario", "--assets", "模组", "--frames", "画面")
        self.assertEqual(output, "走.scenario: passed at tick 2\n")
        self.assertTrue(list((self.folder / "画面").glob("*.png")))

    def test_a_name_that_is_not_utf8_gets_an_error_with_its_line(self) -> None:
        (self.folder / "gbk.scenario").write_bytes('level "竹林.tmx"\n'.encode("gbk"))
        process = self.start(self.exe, "test", "gbk.scenario")
        self.assertIn(b"gbk.scenario:1: ", process.communicate(timeout=PATIENCE)[1])
        self.assertEqual(process.returncode, 2)

    def test_it_reads_assets_on_a_network_share(self) -> None:
        server = self.wine.prefix / "dosdevices/unc/server"
        server.mkdir(parents=True)
        (server / "share").symlink_to(self.wine.game)
        output, errors = self.duskpass("check", "--assets", r"\\server\share\assets")
        self.assertEqual((output, errors), ("\\\\server\\share\\assets: no faults\n", ""))

    def test_it_will_not_write_over_the_scenario_in_another_letter_case(self) -> None:
        (self.folder / "mine.txt").write_text("wait 1\n")
        self.assertIn("would be overwritten", self.duskpass("test", "mine.txt", "--trace", "MINE.TXT", status=2)[1])
        self.assertEqual((self.folder / "mine.txt").read_text(), "wait 1\n")


class Terminal(WineTest):
    def setUp(self) -> None:
        super().setUp()
        (self.folder / "对.scenario").write_text("wait 1\n")
        (self.folder / "错.scenario").write_text("expect hero.ammo = 99\n")
        self.on_the_path = {"WINEPATH": self.wine.windows_path(self.wine.game)}

    def test_cmd_redirects_the_output_and_gets_the_status(self) -> None:
        for program in ("duskpass", "duskpass.exe"):
            (self.folder / "try.bat").write_text(f"""@echo off
                {program} chart action > chart.txt
                echo %errorlevel%
                {program} test *.scenario > output.txt 2> errors.txt
                echo %errorlevel%
                {program} --nonsense 2> nul
                echo %errorlevel%
                """, newline="\r\n")
            output, errors = self.finish(self.start("cmd", "/c", "try.bat", **self.on_the_path), status=2)
            self.assertEqual((output.split(), errors), (["0", "1", "2"], ""))
            self.assertEqual((self.folder / "chart.txt").read_bytes().decode(), self.native("chart", "action"))
            self.assertEqual((self.folder / "output.txt").read_text(), "对.scenario: passed at tick 1\n")
            self.assertIn("错.scenario:1: expected", (self.folder / "errors.txt").read_text())

    def test_a_console_shows_chinese_output_and_errors(self) -> None:
        for program in ("duskpass", "duskpass.exe"):
            screen, terminal = pty.openpty()
            self.addCleanup(os.close, screen)
            self.addCleanup(os.close, terminal)
            ran = subprocess.run(["wine", "cmd", "/c", f"{program} test *.scenario"], cwd=self.folder, timeout=PATIENCE,
                                 env=self.wine.environment | self.on_the_path, start_new_session=True,
                                 stdin=terminal, stdout=terminal, stderr=terminal)
            shown = os.read(screen, 65536).decode()
            self.assertIn("对.scenario:", shown)
            self.assertIn("错.scenario:1:", shown)
            self.assertEqual(ran.returncode, 1)
