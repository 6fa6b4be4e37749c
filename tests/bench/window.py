"""Drives the real window on a private Xvfb, for bench.py."""
import os
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path


@contextmanager
def running(command: list[str | Path], environment: dict[str, str]) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as it:
        try:
            yield it
        finally:
            it.terminate()


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment of a 1280×720 screen with a fresh place for Monty's settings."""
    command: list[str | Path] = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24"]
    with running(command, dict(os.environ)) as server, tempfile.TemporaryDirectory() as home:
        assert server.stdout is not None
        yield {**os.environ, "DISPLAY": ":" + server.stdout.readline().strip(), "MONTY_HOME": home}


@dataclass(frozen=True)
class Window:
    pid: int
    environment: dict[str, str]

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self.environment, check=True, stdout=subprocess.DEVNULL, timeout=30)

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split("VmHWM:")[1].split()[0]) * 1024 / 1e6

    def share_of_a_core(self, seconds: float) -> float:
        def busy() -> float:
            return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{self.pid}/task").glob("*/schedstat"))

        before = busy()
        time.sleep(seconds)
        return (busy() - before) / 1e9 / seconds

    def seconds_to_answer(self) -> float:
        """From starting xdotool to press Ctrl+D until the new theme has been saved."""
        saved = Path(self.environment["MONTY_HOME"]) / "settings.json"
        saved.unlink(missing_ok=True)
        start = time.perf_counter()
        self.xdotool("key", "--delay", "0", "ctrl+d")
        while not saved.exists() and time.perf_counter() < start + 10:
            time.sleep(0.001)
        return time.perf_counter() - start


@contextmanager
def opened(monty: Path, *arguments: str) -> Iterator[Window]:
    with desktop() as environment, running([monty, "open", *arguments], environment) as process:
        window = Window(process.pid, environment)
        window.xdotool("search", "--sync", "--onlyvisible", "--name", "Monty", "windowfocus", "--sync")
        time.sleep(1)
        yield window
