#!/usr/bin/python3
"""Times the compiler on large generated charts, with this checkout's fsm and with a released one, in turn."""
import argparse
import io
import os
import subprocess
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
FAMILY = 6  # a parent and five children


def chart_program(states: int, events: int, is_furnished: bool) -> str:
    """Three handlers a state, each with a transition. A furnished state also has a field and an entry hook."""
    lines = ['#include "fsm/machine.hpp"', "struct Counter { int count = 0; };"]
    lines += [f"struct E{event} {{}};" for event in range(events)]
    lines += [f"struct S{state};" for state in range(states)]
    bodies = []
    for state in range(states):
        parent = "fsm::State" if state % FAMILY == 0 else f"S{state - state % FAMILY}"
        lines.append(f"struct S{state} : {parent} {{")
        for handler in range(3):
            event, target = (3 * state + 7 * handler) % events, (7 * state + 11 * handler + 1) % states
            lines.append(f"fsm::To<S{target}> on(Counter&, E{event});")
            bodies.append(f"fsm::To<S{target}> S{state}::on(Counter&, E{event}) {{ return fsm::go<S{target}>; }}")
        if is_furnished:
            lines.append(f"int field{state} = 0; bool operator==(const S{state}&) const = default;")
            lines.append("void on_enter(Counter& counter) { ++counter.count; }")
        lines.append("};")
    lines += bodies
    lines.append('struct Chart { static constexpr std::string_view name = "large"; using Context = Counter;')
    lines.append(f"using States = fsm::List<{', '.join(f'S{state}' for state in range(states))}>;")
    lines.append(f"using Events = fsm::List<{', '.join(f'E{event}' for event in range(events))}>; }};")
    lines.append("int main() { Counter counter; fsm::Machine<Chart> machine; machine.start(counter);")
    lines += [f"machine.dispatch(counter, E{event}{{}});" for event in range(events)]
    return "\n".join(lines + ["}"])


def compile_once(compiler: str, include: Path, source: Path) -> tuple[float, float]:
    """CPU seconds and peak MB."""
    command = [compiler, "-std=c++20", "-O0", f"-I{include}", "-c", str(source), "-o", str(source.with_suffix(".o"))]
    _, status, usage = os.wait4(os.spawnvp(os.P_NOWAIT, compiler, command), 0)
    if status != 0:
        raise SystemExit(f"this failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", default="557a7aa", help="the commit to compare with")
    parser.add_argument("--compiler", default="g++")
    parser.add_argument("--runs", type=int, default=3, help="the quickest of these counts")
    arguments = parser.parse_args()

    archive = subprocess.check_output(["git", "-C", str(ROOT), "archive", arguments.baseline, "src/fsm"])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        tarfile.open(fileobj=io.BytesIO(archive)).extractall(folder)
        source = folder / "chart.cpp"
        for states, events, is_furnished in [(60, 20, False), (60, 20, True), (100, 30, False)]:
            source.write_text(chart_program(states, events, is_furnished))
            runs = [[compile_once(arguments.compiler, top / "src", source) for top in (folder, ROOT)]
                    for _ in range(arguments.runs)]
            (old_time, old_memory), (time, memory) = (min(side) for side in zip(*runs))
            print(f"{states} states, {events} events{', a field and a hook each' if is_furnished else ''}: "
                  f"{time:.1f} s and {memory:.0f} MB, against {old_time:.1f} s and {old_memory:.0f} MB; "
                  f"ratio {time / old_time:.2f}", flush=True)


if __name__ == "__main__":
    main()
