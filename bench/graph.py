"""`gamedp graph` against itself: how its time and memory grow with the arcs."""

import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import timing
from numpy.typing import NDArray

SIZES = (10**6, 10**7)
ARCS_A_POSITION = 10
MOST_GROWTH = 15
MOST_BYTES_AN_ARC = 32
NAMES = {"words": "{}", "long, quoted": '"position of {}"'}

Arcs = NDArray[np.int64]
Shape = Callable[[int, np.random.Generator], Arcs]

# A child's peak memory starts from its parent's size. So the parent is this
# program, which is smaller than any run that it measures.
LAUNCHER = """
import os, sys
child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ)
_, status, usage = os.wait4(child, 0)
print(status, usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
"""


def drawn(count: int, rng: np.random.Generator) -> Arcs:
    """Any position to any other. Few have no moves, so nearly all are drawn."""
    return rng.integers(count // ARCS_A_POSITION, size=(count, 2))


def decided(count: int, rng: np.random.Generator) -> Arcs:
    """Every move goes down, so every position is won or lost."""
    origins = rng.integers(1, count // ARCS_A_POSITION, size=count)
    return np.column_stack([origins, rng.integers(origins)])


def grouped(count: int, rng: np.random.Generator) -> Arcs:
    arcs = decided(count, rng)
    return arcs[np.argsort(arcs[:, 0], kind="stable")]


def ladder(count: int, rng: np.random.Generator) -> Arcs:
    """Take one to ten stones: a long chain, at ten arcs a position."""
    pile, taken = np.divmod(np.arange(count), ARCS_A_POSITION)
    return np.column_stack([pile + 1, np.maximum(pile - taken, 0)])


def chain(count: int, rng: np.random.Generator) -> Arcs:
    """One arc a position, so the goal for memory does not apply."""
    return np.column_stack([np.arange(count) + 1, np.arange(count)])


def words(count: int, rng: np.random.Generator) -> list[str]:
    """Different words of 5 to 14 letters."""
    letters = rng.integers(26, size=(count, 14), dtype=np.uint8)
    serials = rng.permutation(26**5)[:count]
    for place in range(5):
        letters[:, place] = serials // 26**place % 26
    text = (letters + ord("a")).astype(np.uint8).tobytes().decode()
    lengths = rng.integers(5, 15, size=count).tolist()
    return [text[14 * at : 14 * at + length] for at, length in enumerate(lengths)]


def namer(names: str, count: int, rng: np.random.Generator) -> Callable[[int], str]:
    if names == "numbers":
        return str
    return [NAMES[names].format(word) for word in words(count, rng)].__getitem__


def write(path: Path, shape: Shape, count: int, names: str) -> None:
    rng = np.random.default_rng(count)
    arcs = shape(count, rng)
    name = namer(names, int(arcs.max()) + 1, rng)
    with path.open("w") as file:
        for part in np.array_split(arcs, 100):
            pairs = zip(*(map(name, ends) for ends in part.T.tolist()))
            file.write("\n".join(map(" ".join, pairs)) + "\n")


@dataclass
class Job:
    path: Path
    is_piped: bool
    """If so, the output is JSON."""
    peaks: list[int] = field(default_factory=list)

    @property
    def output(self) -> Path:
        return self.path.with_suffix(".json" if self.is_piped else ".out")

    def run(self) -> float:
        launcher = [sys.executable, "-IS", "-c", LAUNCHER]
        args = ["--json"] if self.is_piped else [str(self.path)]
        feed = ["cat", str(self.path) if self.is_piped else os.devnull]
        with (
            subprocess.Popen(feed, stdout=subprocess.PIPE) as feeder,
            self.output.open("w") as output,
        ):
            done = subprocess.run(
                [*launcher, timing.GAMEDP, "graph", *args],
                stdin=feeder.stdout,
                stdout=output,
                stderr=subprocess.PIPE,
                check=True,
            )
        status, seconds, kibibytes = done.stderr.split()[-3:]
        assert status == b"0", done.stderr
        self.peaks.append(int(kibibytes) * 1024)
        return float(seconds)


def assert_same(table: Path, answer: Path) -> None:
    rows = table.read_text().splitlines()[3:]
    positions = json.loads(answer.read_text())["positions"]
    for row, position in zip(rows, positions, strict=True):
        cells = ["-" if cell is None else str(cell) for cell in position.values()]
        assert row.split() == " ".join(cells).split()


def measure(folder: Path, shape: Shape, names: str) -> None:
    paths = [folder / f"{count}.txt" for count in SIZES]
    for path, count in zip(paths, SIZES):
        write(path, shape, count, names)
    for is_piped in (False, True):
        jobs = [Job(path, is_piped) for path in paths]
        small, large = timing.side_by_side([job.run for job in jobs], rounds=3)
        memory = [max(job.peaks) / count for job, count in zip(jobs, SIZES)]
        is_met = large / small <= MOST_GROWTH and (
            shape is chain or max(memory) < MOST_BYTES_AN_ARC
        )
        way = "pipe to JSON" if is_piped else "file to table"
        print(
            f"{f'{shape.__name__}, {names}, {way}':38}"
            f" {small * 1000:6.0f} ms {large * 1000:6.0f} ms {large / small:5.1f}x"
            f"  {memory[0]:5.1f} and {memory[1]:5.1f} bytes an arc"
            f"{'' if is_met else '  SHORT'}",
            flush=True,
        )
    assert_same(Job(paths[0], False).output, Job(paths[0], True).output)


def compare() -> None:
    print(
        f"graph on {SIZES[0]:,} and {SIZES[1]:,} arcs (goals: at most"
        f" {MOST_GROWTH}x the time, and under {MOST_BYTES_AN_ARC} bytes an arc)"
    )
    with tempfile.TemporaryDirectory() as folder:
        for shape in (drawn, decided, grouped):
            for names in ("numbers", *NAMES):
                measure(Path(folder), shape, names)
        for shape in (ladder, chain):
            measure(Path(folder), shape, "numbers")
