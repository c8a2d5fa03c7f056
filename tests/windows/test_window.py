"""Real keys in a real window, and the player's files."""
import shutil
import subprocess

from wine import PATIENCE, ROOT, Trace, WineTest, eventually

OLD_SAVE = (ROOT / "tests/fixtures/format_1/save.toml").read_bytes()


class WindowTest(WineTest):
    def play(self, *arguments: str, **settings: str) -> None:
        self.follow(self.start_traced(self.exe, *arguments, **settings))

    def start_traced(self, *command: str, **settings: str) -> "subprocess.Popen[bytes]":
        (self.folder / "live.jsonl").write_text("")
        return self.start(*command, "--trace", "live.jsonl", **settings)

    def follow(self, game: "subprocess.Popen[bytes]") -> None:
        self.game = game
        self.addCleanup(self.close)
        self.until = Trace(self.folder / "live.jsonl", game).until
        self.until('"tick":1,')
        self.focus()

    def double_click(self, program: str) -> None:
        subprocess.run(["wine", "explorer", program], env=self.wine.environment, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True, timeout=PATIENCE)
        self.addCleanup(self.close)

    def focus(self) -> None:
        """There is no window manager to do it."""
        self.wine.xdotool("search", "--sync", "--onlyvisible", "--name", ".", "windowfocus", "--sync")

    def tap(self, key: str, effect: str = "") -> None:
        self.wine.xdotool("key", key)
        self.until(effect)

    def close(self) -> None:
        """As the window's close button does."""
        if self.wine.windows():
            self.finish(self.start("taskkill", "/im", "duskpass.exe"))
            eventually(lambda: not self.wine.windows(), "the window to close")


class Playing(WindowTest):
    def test_real_keys_play_it_with_sound_and_the_native_game_replays_the_recording(self) -> None:
        self.play("--level", "bamboo_path", "--record", "录像.scenario", SDL_AUDIODRIVER="disk")
        self.wine.xdotool("keydown", "Shift_L", "keydown", "Right")
        self.until('"movement":"OnGround/Run"')
        self.tap("space", '"movement":"InAir/Jump"')
        self.wine.xdotool("keyup", "Right", "keyup", "Shift_L")
        self.until('"movement":"OnGround/Idle"')
        self.tap("j", '"action":"Attack/Slash"')
        self.tap("b", '"screen":"Bag"')
        self.close()
        self.assertNotIn("silence", self.finish(self.game)[1])

        self.assertTrue(any((self.folder / "sdlaudio.raw").read_bytes()))
        self.assertNotIn(b"\r", (self.folder / "录像.scenario").read_bytes())
        self.native("test", "录像.scenario", "--trace", "replay.jsonl")
        self.assert_same_files("live.jsonl", "replay.jsonl")

    def test_a_double_click_opens_the_game_and_no_other_window(self) -> None:
        self.double_click(self.exe)
        eventually(self.wine.windows, "a window")
        self.assertEqual(self.wine.windows(), ["Dusk Pass"])

    def test_a_double_click_without_the_assets_shows_an_error(self) -> None:
        shutil.copy(self.wine.game / "duskpass.exe", self.folder)
        self.double_click(self.wine.windows_path(self.folder / "duskpass.exe"))
        eventually(self.wine.windows, "a message")
        self.focus()
        self.wine.xdotool("key", "Return")  # closes a message, where it would start a game
        eventually(lambda: not self.wine.windows(), "the message to close")


class Saving(WindowTest):
    def setUp(self) -> None:
        super().setUp()
        self.wine.players_folder.mkdir(parents=True)
        self.save = self.wine.players_folder / "save.toml"
        self.save.write_bytes(OLD_SAVE)

    def save_and_close(self) -> str:
        """Gives the game's errors."""
        self.until('"selected":"continue"')
        self.tap("Return", '"screen":"Play"')
        self.tap("j", '"action":"Attack/Slash"')  # by now she has touched her shrine
        self.close()
        return self.finish(self.game)[1]

    def test_a_save_takes_the_place_of_the_last_without_writing_in_it(self) -> None:
        last = self.folder / "last.toml"
        last.hardlink_to(self.save)
        self.play()
        self.assertEqual(self.save_and_close(), "")
        self.assertEqual(last.read_bytes(), OLD_SAVE)
        self.assertNotEqual(self.save.read_bytes(), OLD_SAVE)
        self.assertNotIn(b"\r", self.save.read_bytes())
        self.assertEqual([file.name for file in self.wine.players_folder.glob("save*")], ["save.toml"])
        self.native("check", str(self.save))

    def test_a_save_that_another_program_holds_open_stays_whole_and_the_game_says_so(self) -> None:
        (self.folder / "hold.bat").write_text('@duskpass.exe %* < "%APPDATA%\\duskpass\\save.toml"\n')
        self.follow(self.start_traced("cmd", "/c", "hold.bat", WINEPATH=self.wine.windows_path(self.wine.game)))
        self.assertIn("save.toml:1: cannot write this file", self.save_and_close())
        self.assertEqual(self.save.read_bytes(), OLD_SAVE)
        self.assertEqual([file.name for file in self.wine.players_folder.glob("save*")], ["save.toml"])
