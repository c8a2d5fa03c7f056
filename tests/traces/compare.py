#!/usr/bin/python3
"""Plays every scenario in a folder with two builds of the game, and shows where each pair of traces first differs.

The newer trace may have more fields, more events, and more states on a path. All that the older has must be there.
"""
import argparse
import json
import subprocess
import tempfile
from pathlib import Path
from typing import Any, Iterable, Optional


def is_subsequence(old: Iterable[Any], new: Iterable[Any]) -> bool:
    rest = iter(new)
    return all(item in rest for item in old)


def difference(old: Any, new: Any, field: str) -> Optional[str]:
    """The first field in which `new` does not keep `old`."""
    if field == "events":
        is_kept = is_subsequence(old, new)
    elif field.endswith("state"):
        is_kept = is_subsequence(old.split("/"), new.split("/"))
    elif isinstance(old, dict) and field != "bag":
        found = (difference(value, new.get(key), f"{field}.{key}".lstrip(".")) for key, value in old.items())
        return next(filter(None, found), None)
    elif isinstance(old, list) and len(old) == len(new):
        return difference(dict(enumerate(old)), dict(enumerate(new)), field)
    else:
        is_kept = old == new
    return None if is_kept else f"{field} was {old}, and is {new}"


def trace_of(program: Path, scenario: Path, folder: Path) -> list[Any]:
    file = folder / "trace.jsonl"
    file.unlink(missing_ok=True)
    subprocess.run([program, "test", scenario, "--trace", file], capture_output=True, check=False)
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def first_difference(old: list[Any], new: list[Any]) -> Optional[str]:
    for old_line, new_line in zip(old, new):
        if found := difference(old_line, new_line, ""):
            return f"tick {old_line['tick']}: {found}"
    return None if len(old) == len(new) else f"it had {len(old)} ticks, and has {len(new)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("old_program", "new_program", "scenarios"):
        parser.add_argument(name, type=Path)
    arguments = parser.parse_args()

    scenarios = sorted(arguments.scenarios.rglob("*.scenario"))
    changed = 0
    with tempfile.TemporaryDirectory() as folder:
        for scenario in scenarios:
            old, new = (trace_of(program, scenario, Path(folder))
                        for program in (arguments.old_program, arguments.new_program))
            if found := first_difference(old, new):
                changed += 1
                print(f"{scenario}: {found}")
    print(f"{len(scenarios) - changed} kept, {changed} changed")
    raise SystemExit(1 if changed or not scenarios else 0)


if __name__ == "__main__":
    main()
