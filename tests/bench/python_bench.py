#!/usr/bin/env python3
"""Monty against CPython on the same files, and the solver's times.

Usage: python_bench.py PATH_TO_bench_python [SECONDS_FOR_A_ROUND]. Exits 1 if a target is missed.
"""
import json
import os
import runpy
import statistics
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).parent
KNOWN = HERE.parent / "data" / "python" / "known"
SAMPLED = [HERE / "python_programs" / f"{name}.py" for name in ("monty_hall", "shuffle", "birthdays", "walk")]
SAMPLED.insert(1, KNOWN / "craps.py")
ROUNDS = 5
LEAST_SPEED_UP = 25
MOST_SOLVING_SECONDS = 0.1


def monty(program, *arguments):
    return json.loads(subprocess.run([program, *map(str, arguments)], check=True, capture_output=True).stdout)


def cpython_rate(path, seconds):
    """Only calls the function, without counting its outcomes, which flatters CPython a little."""
    trial = runpy.run_path(str(path))["trial"]
    trials, start = 0, time.process_time()
    while time.process_time() - start < seconds:
        for _ in range(1000):
            trial()
        trials += 1000
    return trials / (time.process_time() - start)


def sampling(program, seconds):
    threads = len(os.sched_getaffinity(0))
    print(f"{'Trials a second':16}{'CPython':>12}{'Monty':>14}{'Ratio':>8}{f'{threads} threads':>14}{'Peak MB':>9}")
    ratios = []
    for path in SAMPLED:
        theirs = one = many = 0
        for _ in range(ROUNDS):
            theirs = max(theirs, cpython_rate(path, seconds))
            alone, together = (monty(program, "sample", path, count, seconds) for count in (1, threads))
            one, many = max(one, alone["rate"]), max(many, together["rate"])
        ratios.append(one / theirs)
        print(f"{path.stem:16}{theirs:12,.0f}{one:14,.0f}{ratios[-1]:8.1f}{many:14,.0f}"
              f"{together['kilobytes'] / 1024:9.1f}")
    mean = statistics.geometric_mean(ratios)
    print(f"Geometric mean: {mean:.1f} times CPython {sys.version.split()[0]}\n")
    return mean >= LEAST_SPEED_UP


def solving(program):
    print(f"{'Solving':24}{'ms':>8}{'Longest slice':>15}")
    quick = True
    for path in sorted(KNOWN.glob("*.py")):
        for function in ("reaches_goal", "bets") if path.stem == "ruin" else ("trial",):
            result = monty(program, "solve", path, function)
            name = path.stem if function == "trial" else f"{path.stem} {function}"
            print(f"{name:24}{result['seconds'] * 1e3:8.1f}{result['longest_slice'] * 1e3:15.1f}"
                  + ("" if result["solved"] else "  (continuous)"))
            quick = quick and result["seconds"] <= MOST_SOLVING_SECONDS
    return quick


if __name__ == "__main__":
    met = [sampling(sys.argv[1], float(sys.argv[2]) if len(sys.argv) > 2 else 0.2), solving(sys.argv[1])]
    sys.exit(0 if all(met) else 1)
