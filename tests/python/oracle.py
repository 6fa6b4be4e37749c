"""What CPython says that programs do: runs each one once for every way that its draws can go.

Usage: oracle.py generate SEED COUNT | oracle.py cases FILE | oracle.py folder FOLDER. Prints JSON.
"""
import contextlib
import heapq
import io
import json
import sys
import traceback
import types
import warnings
from collections import Counter
from fractions import Fraction
from pathlib import Path

from generator import generate


class Undecided(BaseException):
    """The run has come to a draw beyond its script."""


class Script:
    picks = iter(())


def pick(chances):
    choice = next(Script.picks, None)
    if choice is None:
        raise Undecided(chances)
    return choice


def below(count):
    if count < 1:
        raise ValueError("nothing to choose from")
    return pick([Fraction(1, count)] * count)


def simplest(number):
    return Fraction(number).limit_denominator(10**6)


class Uniform:
    """A random() that is drawn only as far as its comparisons need."""

    def __init__(self):
        self.low, self.high = Fraction(0), Fraction(1)

    def __lt__(self, number):
        cut = min(max(simplest(number), self.low), self.high)
        share = (cut - self.low) / (self.high - self.low)
        under = pick([share, 1 - share]) == 0
        self.low, self.high = (self.low, cut) if under else (cut, self.high)
        return under

    def __gt__(self, number):
        return not self < number

    __le__, __ge__ = __lt__, __gt__


def choices(population, weights=None, *, k=1):
    shares = [simplest(weight) for weight in weights or [1] * len(population)]
    return [population[pick([share / sum(shares) for share in shares])] for _ in range(k)]


def sample(population, k, *, counts=None):
    pool = list(population[:])
    if counts is not None:
        pool = [item for item, times in zip(pool, counts, strict=True) for _ in range(times)]
    return [pool.pop(below(len(pool))) for _ in range(k)]


def shuffle(items):
    items[:] = sample(items, len(items))


def choice(items):
    return items[below(len(items))]


def scripted_random():
    module = types.ModuleType("random")
    vars(module).update(
        randint=lambda a, b: choice(range(a, b + 1)), randrange=lambda *ends: choice(range(*ends)), choice=choice,
        choices=choices, sample=sample, shuffle=shuffle, random=Uniform, seed=lambda a=None: None)
    return module


def enumerate_runs(source, most_runs):
    """Likeliest first. What is left when the runs are spent is `unexplored`."""
    code = compile(source, "program", "exec")
    outcomes, errors = Counter(), Counter()
    waiting = [(-1.0, (), Fraction(1))]
    for _ in range(most_runs):
        if not waiting:
            break
        _, picks, chance = heapq.heappop(waiting)
        Script.picks = iter(picks)
        try:
            names = {"__name__": "program"}
            exec(code, names)
            outcomes[names["trial"]()] += chance
        except Undecided as draw:
            for option, share in enumerate(draw.args[0]):
                if share:
                    heapq.heappush(waiting, (-float(chance * share), (*picks, option), chance * share))
        except Exception as error:
            lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == "program"]
            errors[lines[-1]] += chance
    return {"source": source, "outcomes": {repr(value): str(chance) for value, chance in outcomes.items()},
            "errors": {line: str(chance) for line, chance in errors.items()},
            "unexplored": str(sum(entry[2] for entry in waiting))}


def case_program(case):
    """The last line is an expression, whose repr is the outcome, so that types count too."""
    *steps, last = case.split(" ;; ")
    body = "".join(f"    {line}\n" for line in [*steps, f"return repr(({last}))"])
    return f"import math\nfrom random import *\nfrom collections import Counter\ndef trial():\n{body}"


def main(mode, *arguments):
    if mode == "generate":
        first, count = map(int, arguments)
        return [enumerate_runs(generate(seed), 150) for seed in range(first, first + count)]
    if mode == "cases":
        lines = Path(arguments[0]).read_text(encoding="utf-8").splitlines()
        return [enumerate_runs(case_program(line), 1000) for line in lines if line and not line.startswith("#")]
    return [enumerate_runs(path.read_text(encoding="utf-8"), 1000) for path in sorted(Path(arguments[0]).glob("*.py"))]


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    sys.modules["random"] = scripted_random()
    with contextlib.redirect_stdout(io.StringIO()):
        results = main(*sys.argv[1:])
    print(json.dumps(results))
