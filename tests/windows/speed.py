#!/usr/bin/python3
"""Times whole commands on Linux and under Wine, taking turns: the best of five, less the time for a single trial."""
import os
import subprocess
import time
from pathlib import Path

BUILD = Path(os.environ["MONTY_BUILD"])
PROGRAMS = {"Linux": [str(BUILD / "monty")], "Windows": ["wine", str(BUILD / "windows/monty.exe")]}
PYTHON = Path(__file__).resolve().parent.parent / "bench/python_programs"
RUNS = [("doors --threads 1", 3e9), ("doors --threads 2", 6e9), ("pi --threads 1", 1e9), ("buffon --threads 1", 4e8),
        ("monty_hall.py --threads 1", 2e6)]


def best_seconds(words: str, trials: float) -> dict[str, float]:
    def seconds(program: list[str]) -> float:
        start = time.perf_counter()
        subprocess.run([*program, "simulate", *words.split(), "--seed", "7", "--trials", f"{trials:.0f}"], cwd=PYTHON,
                       check=True, capture_output=True)
        return time.perf_counter() - start

    rounds = [{host: seconds(program) for host, program in PROGRAMS.items()} for _ in range(5)]
    return {host: min(each[host] for each in rounds) for host in PROGRAMS}


if __name__ == "__main__":
    starting = best_seconds("doors", 1)
    print(f"{'Million trials a second':<28}{'Linux':>10}{'Windows':>10}")
    for words, trials in RUNS:
        taken = best_seconds(words, trials)
        linux, windows = (trials / (taken[host] - starting[host]) / 1e6 for host in PROGRAMS)
        print(f"{words:<28}{linux:>10,.1f}{windows:>10,.1f}{windows / linux:>8.0%}", flush=True)
