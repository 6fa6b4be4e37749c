"""The peers in Python. Run as a program, it draws the pi figure with matplotlib: peers.py DOTS OUT.png"""
# Only newer versions of matplotlib come with types.
# mypy: disable-error-code="import"
import sys

import numpy as np

CHUNK = 1 << 16  # So that every array stays in the cache


def play_doors(games: int) -> tuple[int, ...]:
    rng = np.random.default_rng(7)
    switch_wins = stay_wins = 0
    for done in range(0, games, CHUNK):
        size = min(CHUNK, games - done)
        car, pick = rng.integers(0, 3, (2, size), dtype=np.uint8)
        coin = rng.integers(0, 2, size, dtype=np.bool_)
        hit = car == pick
        beside = pick + 1 + coin
        beside -= (beside >= 3) * np.uint8(3)  # Several times quicker than %, as the next line is than np.where
        opened = hit * beside + ~hit * (3 - car - pick)
        switch_wins += np.count_nonzero(3 - pick - opened == car)
        stay_wins += np.count_nonzero(hit)
    return switch_wins, stay_wins


def throw_dots(dots: int) -> tuple[int, ...]:
    rng = np.random.default_rng(7)
    inside = 0
    for done in range(0, dots, CHUNK):
        points = rng.random((2, min(CHUNK, dots - done)), dtype=np.float32)
        points *= points
        inside += np.count_nonzero(points[0] + points[1] < 1)
    return (inside,)


def drop_needles(needles: int) -> tuple[int, ...]:
    """Of length 1. It is allowed π and a sine, which are quicker in NumPy than throwing darts away."""
    rng = np.random.default_rng(7)
    crossings = 0
    for done in range(0, needles, CHUNK):
        gap, span = rng.random((2, min(CHUNK, needles - done)), dtype=np.float32)
        span *= np.float32(np.pi / 2)
        crossings += np.count_nonzero(np.sin(span, out=span) > gap)
    return (crossings,)


def draw_figure(dots: int, path: str) -> None:
    # Imported here, so that timing NumPy does not wait for it.
    from matplotlib.figure import Figure

    x, y = np.random.default_rng(7).random((2, dots), dtype=np.float32) * 2 - 1
    inside = x * x + y * y < 1
    counts = np.unique(np.geomspace(1, dots, 400).astype(int))
    share = np.cumsum(inside)[counts - 1] / counts
    reach = 1.96 * np.sqrt(share * (1 - share) / counts)

    figure = Figure(figsize=(12.8, 7.2), dpi=100)
    figure.suptitle(f"π ≈ 4 × {np.count_nonzero(inside):,} ÷ {dots:,} = {4 * share[-1]:.4f}", fontsize=24)
    square, chart = figure.subplots(1, 2)
    # Pixel markers are matplotlib's quickest way to draw every dot.
    square.plot(x[inside], y[inside], ",", color="tab:green")
    square.plot(x[~inside], y[~inside], ",", color="tab:red")
    angles = np.linspace(0, 2 * np.pi, 200)
    square.plot(np.cos(angles), np.sin(angles), color="black")
    square.set(aspect="equal", xlim=(-1, 1), ylim=(-1, 1))
    chart.fill_between(counts, 4 * (share - reach), 4 * (share + reach), alpha=0.2)
    chart.semilogx(counts, 4 * share)
    chart.axhline(np.pi, color="black", linestyle="--")
    chart.set(xlabel="Dots", ylabel="Estimate", ylim=(2.5, 3.8))
    figure.savefig(path)


if __name__ == "__main__":
    draw_figure(int(sys.argv[1]), sys.argv[2])
