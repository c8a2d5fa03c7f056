#!/usr/bin/python3
"""Follows the tutorials in a copy of the checkout, and checks that what they say is true.

This is what it reads on a page:
  - a block after a line that ends "Save this as `PATH`:" is a new file;
  - a `diff` block has "--- PATH", then hunks with "@@" between them, each of which must fit in exactly one place;
  - "It fails: `MESSAGE`" is what the page's scenario says before any other change;
  - in `sh` blocks, each bake, `./run test` and `./run check` is run once both pages have been applied.
"""
import argparse
import os
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HERO_PAGE, ENEMY_PAGE = "docs/tutorial.md", "docs/tutorial-enemy.md"
STARTED = time.monotonic()

Files = dict[str, bytes]  # by their paths in the checkout


class Failure(Exception):
    pass


def say(step: str) -> None:
    print(f"{time.monotonic() - STARTED:4.0f} s  {step}", flush=True)


# Reading a page

@dataclass
class Listing:
    place: str  # page:line
    path: str
    text: str

    def apply(self, files: Files) -> None:
        if self.path in files:
            raise Failure(f"{self.place}: {self.path} already exists")
        files[self.path] = self.text.encode()


@dataclass
class Hunk:
    place: str
    path: str
    old: list[str] = field(default_factory=list)
    new: list[str] = field(default_factory=list)

    def apply(self, files: Files) -> None:
        if self.path not in files:
            raise Failure(f"{self.place}: this diff no longer applies: there is no {self.path}")
        lines = files[self.path].decode().splitlines()
        starts = [start for start in range(len(lines)) if lines[start:start + len(self.old)] == self.old]
        if len(starts) != 1:
            raise Failure(f"{self.place}: this diff no longer applies: {self.path} should have these lines once, "
                          f"but has them {len(starts)} times:\n" + "\n".join(self.old))
        lines[starts[0]:starts[0] + len(self.old)] = self.new
        files[self.path] = "".join(line + "\n" for line in lines).encode()


def read_diff(page: str, first_line: int, body: str) -> list[Hunk]:
    hunks: list[Hunk] = []
    for number, line in enumerate(body.splitlines(), first_line):
        place, mark = f"{page}:{number}", line[:1] or " "
        if line.startswith("--- "):
            hunks.append(Hunk(place, line.removeprefix("--- ")))
        elif hunks and line == "@@":
            hunks.append(Hunk(place, hunks[-1].path))
        elif hunks and mark in " +-":
            if mark != "+":
                hunks[-1].old.append(line[1:])
            if mark != "-":
                hunks[-1].new.append(line[1:])
        else:
            raise Failure(f"{place}: a diff starts with '--- PATH', and each later line with ' ', '+', '-' or '@@'")
    return hunks


class Page:
    def __init__(self, name: str) -> None:
        self.name = name
        self.text = (ROOT / name).read_text(encoding="utf-8")
        self.edits: list[Listing | Hunk] = []
        self.commands: list[list[str]] = []
        for block in re.finditer(r"^```(\w*)\n(.*?)^```$", self.text, re.MULTILINE | re.DOTALL):
            language, body = block.groups()
            above = self.text[:block.start()]
            line = above.count("\n") + 1
            if language == "diff":
                self.edits += read_diff(name, line + 1, body)
            elif language == "sh":
                self.commands += [shlex.split(command) for command in body.splitlines()]
            elif path := re.search(r"Save this as `([^`]+)`:\s*\Z", above):
                self.edits.append(Listing(f"{name}:{line}", path[1], body))
            else:
                raise Failure(f"{name}:{line}: this block is no diff or command, and nothing says where to save it")

        scenarios = [listing for listing in self.listings() if listing.path.endswith(".scenario")]
        failure = re.search(r"It fails: `([^`]+)`", self.text)
        if len(scenarios) != 1 or not failure:
            raise Failure(f"{name}: a tutorial has one scenario, and then says \"It fails: `MESSAGE`\"")
        self.scenario, self.first_failure = scenarios[0], failure[1]

    def listings(self) -> list[Listing]:
        return [edit for edit in self.edits if isinstance(edit, Listing)]

    def listing(self, path: str) -> str:
        for listing in self.listings():
            if listing.path == path:
                return listing.text
        raise Failure(f"{self.name} no longer lists {path}")

    def commands_starting(self, *words: str) -> list[list[str]]:
        return [command for command in self.commands if tuple(command[:len(words)]) == words]

    def quote(self, words: str) -> str:
        """Returns `words`, having checked that the page promises them to the reader."""
        if f"`{words}`" not in self.text:
            raise Failure(f"{self.name} no longer quotes `{words}`")
        return words


# The scratch copy

def read_checkout() -> Files:
    """With changes that are not committed yet, and without what git ignores."""
    listed = subprocess.check_output(["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT)
    return {path: (ROOT / path).read_bytes() for path in listed.decode().split("\0") if (ROOT / path).is_file()}


class Copy:
    """A checkout and its build. Only files that differ are written, so a second run rebuilds little."""

    def __init__(self, scratch: Path, jobs: int) -> None:
        self.folder, self.build_folder = scratch / "checkout", scratch / "build"
        self.build_command = ["cmake", "--build", str(self.build_folder), "--target", "duskpass", "-j", str(jobs)]
        self.program = str(self.build_folder / "duskpass")
        # `fill` deletes files, so it must never be given a folder that holds someone's work.
        mark = scratch / "made-by-follow.py"
        if not mark.exists() and scratch.exists() and any(scratch.iterdir()):
            raise Failure(f"{scratch} is not empty, and this script did not make it; name a new folder")
        scratch.mkdir(parents=True, exist_ok=True)
        mark.touch()

    def write(self, path: str, content: bytes) -> None:
        file = self.folder / path
        if file.is_file() and file.read_bytes() == content:
            return
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        if content.startswith(b"#!"):
            file.chmod(0o755)

    def fill(self, files: Files) -> None:
        for file in list(self.folder.rglob("*")):
            if not file.is_dir() and file.relative_to(self.folder).as_posix() not in files:
                file.unlink()
        for path, content in files.items():
            self.write(path, content)

    @contextmanager
    def changed(self, path: str, text: str | None) -> Iterator[None]:
        """For a while the file has this text, or is gone."""
        original = (self.folder / path).read_bytes()
        if text is None:
            (self.folder / path).unlink()
        else:
            self.write(path, text.encode())
        try:
            yield
        finally:
            self.write(path, original)

    def without(self, path: str, pattern: str) -> str:
        text, count = re.subn(pattern, "", (self.folder / path).read_text(encoding="utf-8"))
        if count != 1:
            raise Failure(f"{path} should match {pattern!r} once, but does {count} times")
        return text

    def run(self, command: Sequence[str]) -> subprocess.CompletedProcess[str]:
        return subprocess.run(command, cwd=self.folder, env=os.environ | {"LC_ALL": "C"}, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, encoding="utf-8", errors="replace")

    def must_pass(self, command: Sequence[str]) -> None:
        result = self.run(command)
        if result.returncode != 0:
            raise Failure(f"`{shlex.join(command)}` failed with status {result.returncode}:\n{result.stdout}")

    def must_fail(self, command: Sequence[str], *messages: str) -> None:
        result = self.run(command)
        if result.returncode <= 0 or not all(message in result.stdout for message in messages):
            raise Failure(f"`{shlex.join(command)}` should fail with {' and '.join(map(repr, messages))}, "
                          f"but ended with status {result.returncode}:\n{result.stdout}")

    def build(self) -> None:
        self.must_pass(["cmake", "-B", str(self.build_folder), "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None",
                        "-DCMAKE_CXX_FLAGS=-O0", "-DCMAKE_UNITY_BUILD=ON", "-DDUSKPASS_EXAMPLES=OFF",
                        "-DDUSKPASS_WERROR=ON", "-DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON"])
        self.must_pass(self.build_command)


# The checks

def with_pages_applied(checkout: Files, pages: Sequence[Page]) -> Files:
    files = dict(checkout)
    for page in pages:
        for edit in page.edits:
            edit.apply(files)
    # New source files are compiled alone. That shows a missing include, and makes it cheap to break them later.
    sources = " ".join(path.removeprefix("src/") for path in files if path not in checkout and path.endswith(".cpp"))
    alone = f"set_source_files_properties({sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)\n"
    files["src/CMakeLists.txt"] += alone.encode()
    return files


def check_before(copy: Copy, program: str, page: Page) -> None:
    say(f"{page.name}: the scenario fails before")
    copy.must_fail([program, "test", page.scenario.path, "--assets", str(ROOT / "assets")], page.first_failure)


def check_after(copy: Copy, page: Page) -> None:
    say(f"{page.name}: the scenario passes after, and `check` finds no fault")
    copy.must_pass([copy.program, "test", page.scenario.path])
    copy.must_pass([copy.program, "check"])
    for _, *arguments in page.commands_starting("./run", "test"):
        copy.must_pass([copy.program, *arguments])
        if "--screenshot" in arguments:
            picture = copy.folder / arguments[arguments.index("--screenshot") + 1]
            if not picture.is_file():
                raise Failure(f"{page.name}: there is no screenshot at {picture}")


def check_omissions(copy: Copy, page: Page) -> None:
    """Whatever the new enemy lacks is named, in the words that the page quotes."""
    check = [copy.program, "check"]
    tuning = "assets/data/tuning.toml"
    rules, look = "src/game/enemies/skirmisher.cpp", "src/view/enemies/skirmisher.cpp"

    say("without his numbers or his atlas, `check` finds a fault")
    with copy.changed(tuning, (ROOT / tuning).read_text(encoding="utf-8")):
        copy.must_fail(check, page.quote("'skirmisher.health' is missing"))
    with copy.changed(tuning, copy.without(tuning, r"retreat_speed = 100\n")):
        copy.must_fail(check, page.quote("'skirmisher.retreat_speed' is missing"))
    with copy.changed("assets/sprites/skirmisher.json", None):
        copy.must_fail(check, page.quote("sprites/skirmisher.json"))
        copy.must_pass([copy.program, "test", page.scenario.path])  # the page runs it before he is drawn

    say("without a pose, `check` finds a fault")
    with copy.changed(look, page.listing(look)):
        copy.must_pass(copy.build_command)
        copy.must_fail(check, page.quote("the state Retreat has no pose"))

    say("without a look he does not link, and without a sound he does not compile")
    with copy.changed(look, ""):
        copy.must_fail(copy.build_command, page.quote("undefined reference"), page.quote("dusk::skirmisher::look"))
        with copy.changed(rules, copy.without(rules, r", \.death = \{.*?\}")):
            copy.must_fail(copy.build_command, "skirmisher.cpp:", page.quote("Sound"))


def follow(scratch: Path, before: Path | None, jobs: int) -> None:
    hero_page, enemy_page = pages = Page(HERO_PAGE), Page(ENEMY_PAGE)
    checkout = read_checkout()
    finished = with_pages_applied(checkout, pages)  # first, so that a stale diff fails at once
    copy = Copy(scratch, jobs)

    if before is None:
        say("building the game as it is")
        copy.fill(checkout | {page.scenario.path: finished[page.scenario.path] for page in pages})
        copy.build()
    else:
        copy.fill(finished)
    for page in pages:
        check_before(copy, str(before or copy.program), page)

    copy.fill(finished)
    for page in pages:
        for bake in page.commands_starting("assets/source/bake.py"):
            say(shlex.join(bake))
            copy.must_pass(bake)
    say("building the game with both pages applied")
    copy.build()
    for page in pages:
        check_after(copy, page)
    check_omissions(copy, enemy_page)
    say("both tutorials are true")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--scratch", type=Path, metavar="FOLDER",
                        help="work in FOLDER/checkout and FOLDER/build, and keep them for the next run")
    parser.add_argument("--before", type=Path, metavar="PROGRAM",
                        help="a duskpass built from this checkout, for the scenarios to fail on; it saves a build")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, metavar="N")
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory(prefix="duskpass-tutorials-") as temporary:
            scratch = (options.scratch or Path(temporary)).resolve()
            follow(scratch, options.before and options.before.resolve(), options.jobs)
    except (Failure, OSError) as failure:
        sys.exit(f"follow.py: {failure}")


if __name__ == "__main__":
    main()
