#!/usr/bin/python3
"""Measures Monty beside its peers: bench.py BUILD_DIR [SECTION...]

A section is a function marked @section. docs/performance.md gives the method.
"""
import argparse
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np

import inputs
import peers
import window

ROUNDS = 5
ROUND_SECONDS = 0.2

Work = Callable[[int], float]  # From a number of trials to the seconds they took

DOTS = "method=random"
WITH_COIN = "strategies=switch,stay,random switch-chance=1/3"
UNEVEN_PRIORS = "doors=1000 priors=" + ",".join(f"{door}/500500" for door in range(1, 1001))


@dataclass(frozen=True)
class Build:
    folder: Path

    def make(self, target: str) -> None:
        made = subprocess.run(["cmake", "--build", self.folder, "--target", target], stdout=subprocess.PIPE, text=True)
        if made.returncode != 0:
            sys.exit(made.stdout)

    def program(self) -> Path:
        self.make("monty")
        return self.folder / "monty"

    def run(self, program: str, words: str) -> list[str]:
        return subprocess.check_output([self.folder / "tests/bench" / program, *words.split()], text=True).split()

    def scenes(self) -> list[str]:
        """As Monty lists them for one that it does not have."""
        refusal = subprocess.run([self.program(), "render", "?", "-o", "a.png"], capture_output=True, text=True).stderr
        return refusal.split("; use ")[1].replace(" or ", ", ").strip().split(", ")

    def monty(self, settings: str, task: str = "simulate") -> Work:
        return lambda trials: float(self.run("bench_engine", f"{task} threads=1 {settings} trials={trials}")[0])

    def plain(self, experiment: str) -> dict[str, Work]:
        """Built for this machine and, where that has more than AVX2, for a machine that has not."""
        def work(program: str) -> Work:
            self.make(program)
            return lambda trials: float(self.run(program, f"{experiment} {trials}")[0])

        held_back = {"C++, AVX2": work("bench_plain_avx2")} if len(self.instruction_sets()) > 1 else {}
        return {"C++, native": work("bench_plain"), **held_back}

    def instruction_sets(self) -> list[str]:
        """The best here, and then AVX2 if that is another: the targets are set for AVX2."""
        best, *others = self.run("bench_engine", "isas")
        return [best] + [name for name in others if name == "AVX2"]


SECTIONS: dict[str, Callable[[Build], None]] = {}


def section(measure: Callable[[Build], None]) -> Callable[[Build], None]:
    SECTIONS[measure.__name__] = measure
    return measure


def seconds_for(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def in_numpy(experiment: Callable[[int], object]) -> Work:
    return lambda trials: seconds_for(lambda: experiment(trials))


def best_seconds(timers: Mapping[str, Callable[[], float]]) -> dict[str, float]:
    """The contenders take turns, so that a busy spell slows them all alike."""
    rounds = [{name: timer() for name, timer in timers.items()} for _ in range(ROUNDS)]
    return {name: min(each[name] for each in rounds) for name in timers}


def best_rates(works: Mapping[str, Work]) -> dict[str, float]:
    def timer_of_one_trial(work: Work) -> Callable[[], float]:
        trials = 1000
        while (seconds := work(trials)) < 0.8 * ROUND_SECONDS:
            trials = math.ceil(trials * min(ROUND_SECONDS / seconds, 30))
        return lambda: work(trials) / trials

    seconds = best_seconds({name: timer_of_one_trial(work) for name, work in works.items()})
    return {name: 1 / each for name, each in seconds.items()}


def row(name: str, *cells: str) -> None:
    print(f"  {name:<42}" + "".join(f"{cell:>20}" for cell in cells), flush=True)


def millions(rate: float) -> str:
    return f"{rate / 1e6:,.0f} M/s"


def against(ratio: float, target: float) -> str:
    return f"{ratio:.1f}× ({'meets' if ratio >= target else 'MISSES'} {target:g})"


def beside_peers(build: Build, settings: str, bits: float, rivals: Mapping[str, Work], targets: list[int]) -> None:
    """`bits` is what a trial takes from the generator. `targets` holds the ratios to NumPy and to plain C++."""
    isas = build.instruction_sets()
    works = dict(rivals)
    for isa in isas:
        works[isa] = build.monty(f"{settings} isa={isa}")
        works[f"{isa} words"] = build.monty(f"isa={isa}", "generate")
    rates = best_rates(works)
    row("", "trials", "share of the limit", *(f"× {name}" for name in rivals))
    for name in rivals:
        row(name, millions(rates[name]))
    for isa in isas:
        share = rates[isa] * bits / (64 * rates[f"{isa} words"])
        ratios = [against(rates[isa] / rates[name], targets[name != "NumPy"]) for name in rivals]
        row(f"Monty, {isa}", millions(rates[isa]), f"{share:.0%}", *ratios)


@section
def doors(build: Build) -> None:
    """Classic doors, switch and stay, one thread"""
    beside_peers(build, "", 5 * 64 / 36, {"NumPy": in_numpy(peers.play_doors), **build.plain("doors")}, [60, 60])


@section
def dots(build: Build) -> None:
    """Random dots, one thread"""
    beside_peers(build, DOTS, 32, {"NumPy": in_numpy(peers.throw_dots), **build.plain("dots")}, [15, 45])


@section
def needles(build: Build) -> None:
    """Buffon's needles of length 1, one thread"""
    beside_peers(build, "length=1", 32 * 4 / math.pi, {"NumPy": in_numpy(peers.drop_needles)}, [10])


@section
def rules(build: Build) -> None:
    """Other rules, one thread, against plain C++ at three doors"""
    isa = build.instruction_sets()[-1]
    targeted = [f"doors={count} host={host}" for count in (100, 1000) for host in ("knowing", "ignorant")]
    others = ["pick=1", "host=biased bias=1/4", "doors=1000 host=crawl", "doors=1000 cars=500 opened=250 host=angel",
              WITH_COIN, "priors=1/2,3/10,1/5", UNEVEN_PRIORS, f"{UNEVEN_PRIORS} host=ignorant {WITH_COIN}"]
    works = {each: build.monty(f"{each} isa={isa}") for each in targeted + others}
    rates = best_rates({**works, "plain": build.plain("doors")["C++, native"]})
    row(isa, "games", "× plain C++")
    for each in sorted(works, key=lambda name: -rates[name]):
        ratio = rates[each] / rates["plain"]
        row(shortened(each), millions(rates[each]), against(ratio, 3) if each in targeted else f"{ratio:.1f}×")


def shortened(settings: str) -> str:
    return settings.replace(UNEVEN_PRIORS, "1,000 priors").replace(WITH_COIN, "random at 1/3")


@section
def scaling(build: Build) -> None:
    """Two threads against one, and the rate of a run ten times as long"""
    row("", "two threads", "ten times as long")
    for name, settings in {"classic doors": "", "1,000 doors": "doors=1000", "dots": DOTS}.items():
        one, two = build.monty(settings), build.monty(f"{settings} threads=2")
        trials = math.ceil(best_rates({name: one})[name] * ROUND_SECONDS)
        took = best_seconds({"one": lambda: one(trials), "two": lambda: two(trials), "long": lambda: one(10 * trials)})
        row(name, against(took["one"] / took["two"], 1.5), f"{10 * took['one'] / took['long']:.2f}×")


@section
def showing(build: Build) -> None:
    """What the window asks of the engine, one thread"""
    rates = best_rates({"Halton dots counted": build.monty("method=halton"),
                        "random dots sketched": build.monty(DOTS, "sketch"),
                        "Halton dots sketched": build.monty("method=halton", "sketch"),
                        "classic games replayed": build.monty("", "replay"),
                        "games of 1,000 doors replayed": build.monty("doors=1000 cars=500 opened=250", "replay")})
    for name, rate in rates.items():
        row(name, f"{1e9 / rate:,.2f} ns each")


@section
def exact(build: Build) -> None:
    """The exact answer and its explanation at 1,000 doors. The target is 100 ms"""
    for settings in ["doors=1000", "doors=1000 cars=500 host=ignorant", f"{UNEVEN_PRIORS} host=ignorant"]:
        seconds = min(build.monty(settings, "solve")(1) for _ in range(ROUNDS))
        row(shortened(settings), f"{1000 * seconds:.1f} ms")


@section
def seeds(build: Build) -> None:
    """z-scores of 100,000 trials from each of the seeds 0 to 9,999"""
    row("", "mean", "deviation", "within ±1.96", "next seed's r")
    row("independent runs would give", "0 ± 0.010", "1 ± 0.007", "95% ± 0.2", "0 ± 0.010")
    for name, settings in {"classic doors": "", "100 doors, ignorant": "doors=100 host=ignorant", "dots": DOTS}.items():
        z = np.array(build.run("bench_engine", f"scores seeds=10000 trials=100000 {settings}"), dtype=float)
        neighbours = np.corrcoef(z[:-1], z[1:])[0, 1]
        row(name, f"{z.mean():.3f}", f"{z.std():.3f}", f"{np.mean(abs(z) < 1.96):.1%}", f"{neighbours:.3f}")


@section
def figure(build: Build) -> None:
    """A 1280×720 figure of a million dots and their convergence, each as a whole process"""
    monty = build.program()

    def process(*command: str | Path) -> Callable[[], float]:
        return lambda: seconds_for(lambda: subprocess.run(command, check=True, capture_output=True))

    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder) / "pi.png"
        took = best_seconds({"matplotlib": process(sys.executable, peers.__file__, "1000000", out),
                             "Monty": process(monty, "render", "pi", "--trials", "1e6", "-o", out)})
    row("matplotlib", f"{took['matplotlib']:.3f} s")
    row("Monty", f"{took['Monty']:.3f} s", against(took["matplotlib"] / took["Monty"], 2))


@section
def frames(build: Build) -> None:
    """Whole frames of the 1280×720 window under Xvfb: the median, and the 95th percentile"""
    build.make("bench_frames")
    with window.desktop() as environment:
        lines = subprocess.check_output([build.folder / "tests/bench/bench_frames"], env=environment, text=True)
    for median, slow, name in (line.split(maxsplit=2) for line in lines.splitlines()):
        row(name, f"{median} ms", f"{slow} ms", "meets 16.7" if float(median) < 16.7 else "MISSES 16.7")


@section
def footprint(build: Build) -> None:
    """Memory, idling and answering: the window under Xvfb, and simulate"""
    with window.opened(build.program(), "doors-simulate", "--trials", "1e15") as app:
        row("window, idle", f"{app.share_of_a_core(5):.2%} of a core")
        app.xdotool("key", "End")
        time.sleep(1)
        slowest = max(app.seconds_to_answer() for _ in range(10))
        row("answer to a key, flat out, worst of 10", f"{slowest * 1000:.0f} ms")
        for _ in build.scenes():
            app.xdotool("key", "bracketright", "1", "End")
            time.sleep(0.5)
        row("window, peak after every scene", f"{app.peak_megabytes():.0f} MB")
    for words in ("doors --trials 1e4", "doors --trials 1e11", "pi --trials 1e10", "rps --trials 1e5"):
        used = inputs.cost(build.program(), build.folder, ["simulate", *words.split()])
        row(f"simulate {words}", f"{used.megabytes:.0f} MB")


@section
def sizes(build: Build) -> None:
    """Each input as a whole command: its usual size, ten times that, and past its limit"""
    monty = build.program()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)

        def cell(words: list[str], wanted_status: int = 0) -> str:
            used = inputs.cost(monty, folder, words)
            return f"{used.seconds:.2f} s, {used.megabytes:.0f} MB" + (" FAILS" if used.status != wanted_status else "")

        row("", "usual", "ten times", "refused")
        for each in inputs.INPUTS:
            row(f"{each.usual} {each.name}", *(cell(each.command(folder, n)) for n in (each.usual, 10 * each.usual)),
                cell(each.command(folder, each.too_large), 2) if each.too_large else "")
        row("the most groups, drawn", cell(inputs.tallies(folder, 100_000)))
        for scene in ("doors", "dice", "birthday"):
            row(f"the largest samples of {scene}", cell(["render", f"{scene}-samples", *inputs.LARGEST_SAMPLES]))


@section
def gradebook(build: Build) -> None:
    """check --lesson as a whole command, on 300 returns of 12 questions"""
    monty = build.program()
    with tempfile.TemporaryDirectory() as folder:
        words = [monty, *inputs.returns(Path(folder), 300)]

        def check() -> None:
            subprocess.run(words, cwd=folder, stdout=subprocess.DEVNULL, check=True)

        seconds = best_seconds({"check": lambda: seconds_for(check)})["check"]
    row("300 returns", f"{seconds:.2f} s", "meets 1" if seconds < 1 else "MISSES 1")


@section
def learner(build: Build) -> None:
    """The learner against its sparring pool"""
    build.make("rps_sparring")
    subprocess.run([build.folder / "tests/bench/rps_sparring"], check=True)


@section
def python(build: Build) -> None:
    """Experiments in Python beside CPython, and the solver's times"""
    build.make("bench_python")
    script = Path(__file__).with_name("python_bench.py")
    subprocess.run([sys.executable, script, build.folder / "tests/bench/bench_python"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures Monty beside its peers.")
    parser.add_argument("build", type=Path, help="a configured build folder")
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(SECTIONS)}. Default: all")
    arguments = parser.parse_args()
    if unknown := [name for name in arguments.sections if name not in SECTIONS]:
        parser.error(f"there is no section {unknown[0]!r}; use {', '.join(SECTIONS)}")
    build = Build(arguments.build.resolve())
    build.make("bench_engine")
    for name in arguments.sections or SECTIONS:
        print(f"\n{name}: {SECTIONS[name].__doc__}", flush=True)
        SECTIONS[name](build)


if __name__ == "__main__":
    main()
