#!/usr/bin/python3
"""The Windows program under Wine, held against the Linux one. scripts/test-windows.sh gives it a screen and a Wine."""
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import tempfile
import termios
import time
import unittest
from collections.abc import Callable
from pathlib import Path

DATA = Path(__file__).resolve().parent.parent / "data"
BUILD = Path(os.environ["MONTY_BUILD"])
LINUX = [str(BUILD / "monty")]
COM = ["wine", str(BUILD / "windows/monty.com")]
EXE = ["wine", str(BUILD / "windows/monty.exe")]
NAME = "Größe 山羊 🐐"
PATIENCE = 60


class InFolder(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        os.environ["MONTY_HOME"] = str(self.folder / "home")

    def run_in(self, *words: str | Path, typed: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(words, cwd=self.folder, input=typed, capture_output=True, timeout=PATIENCE)

    def output(self, *words: str | Path, typed: bytes = b"") -> bytes:
        ended = self.run_in(*words, typed=typed)
        self.assertEqual(ended.returncode, 0, (words, ended.stderr))
        return ended.stdout

    def start(self, *words: str, **streams: int) -> "subprocess.Popen[bytes]":
        process = self.enterContext(subprocess.Popen(words, cwd=self.folder, **streams))
        self.addCleanup(process.kill)
        return process

    def until(self, holds: Callable[[], object], wanted: object = "") -> None:
        deadline = time.monotonic() + PATIENCE
        while not holds():
            self.assertLess(time.monotonic(), deadline, wanted)
            time.sleep(0.1)

    def share_differing(self, first: str, second: str) -> float:
        return float(self.output("convert", first, second, "-compose", "difference", "-composite", "-alpha", "off",
                                 "-threshold", "10%", "-format", "%[fx:mean]", "info:"))


class Commands(InFolder):
    def assert_as_on_linux(self, *words: str | Path, typed: bytes = b"", program: list[str] = COM) -> None:
        ours, theirs = (self.run_in(*start, *words, typed=typed) for start in (program, LINUX))
        self.assertEqual((ours.returncode, ours.stdout, ours.stderr), (theirs.returncode, theirs.stdout, theirs.stderr))

    def scenes(self) -> list[str]:
        script = self.output(*LINUX, "completion", "fish").decode()
        names = script.partition("case 'render *'; __monty_offer '")[2].partition(" --")[0].split()
        self.assertGreater(len(names), 10)
        return names

    def test_wildcards_are_expanded_in_quoted_file_arguments_and_nowhere_else(self) -> None:
        (self.folder / "Class 7").mkdir()
        for name in ("a.py", "b.py"):
            (self.folder / "Class 7" / name).write_text("def montynever():\n    return 1\n")
        ours = self.run_in(*COM, "check", "Class 7/*.py", "--csv")
        self.assertEqual(ours.stdout, self.run_in(*LINUX, "check", "Class 7/a.py", "Class 7/b.py", "--csv").stdout)
        self.assertIn(b"b.py", ours.stdout)
        self.assert_as_on_linux("simulate", "doors", "--seed", "*", "--trials", "100", "--csv")

    def test_every_simulation_counts_the_same(self) -> None:
        names = re.findall(r"^  simulate ([a-z-]+)", self.output(*LINUX, "--help").decode(), re.MULTILINE)
        names += "medical-test dice streaks birthday boxes prisoners galton ruin".split()
        programs = sorted((DATA.parent / "bench/python_programs").glob("*.py"))
        self.assertIn("buffon", names)
        for name in [*names, *programs]:
            with self.subTest(name):
                self.assert_as_on_linux("simulate", name, "--seed", NAME, "--trials", "2011", "--csv")
        self.assert_as_on_linux("simulate", "doors", "--seed", "7", "--trials", "5e9", "--threads", "3", "--csv")

    def test_every_scene_holds_the_same_data_and_looks_the_same(self) -> None:
        for scene in self.scenes():
            with self.subTest(scene):
                for ending in ("csv", "png"):
                    ours, theirs = (self.run_in(*start, "render", scene, "--seed", "7", "-o", f"{name}.{ending}")
                                    for start, name in ((COM, "ours"), (LINUX, "theirs")))
                    self.assertEqual(ours.returncode, theirs.returncode, ours.stderr)
                self.assertEqual((self.folder / "ours.csv").read_bytes(), (self.folder / "theirs.csv").read_bytes())
                self.assertLess(self.share_differing("ours.png", "theirs.png"), 0.002)

    def test_both_programs_keep_streams_and_statuses_apart(self) -> None:
        for program in (COM, EXE):
            self.assert_as_on_linux("exact", "doors", "--doors", "1000", "--cars", "7", program=program)
            self.assert_as_on_linux("simulate", NAME, program=program)
            self.assert_as_on_linux("play", "doors", "--seed", "7", typed=b"1\r\ny\r\n", program=program)
            self.assert_as_on_linux("pool", "-", typed=(DATA / "tallies/form.xlsx").read_bytes(), program=program)

    def test_a_reader_may_leave_early(self) -> None:
        monty = self.start(*COM, "play", "rps", "--rounds", "9", "--seed", "7",
                           stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert monty.stdin is not None and monty.stdout is not None
        self.assertTrue(monty.stdout.read(1))
        monty.stdout.close()
        monty.stdin.write(b"rock\n")
        monty.stdin.flush()
        self.assertEqual(monty.wait(PATIENCE), 0)

    def test_files_take_any_name_and_any_format(self) -> None:
        (self.folder / NAME).mkdir()
        for ending in ("svg", "gif", "png"):
            self.output(*COM, "render", "circle", "--title", "山羊", "-o", f"{NAME}\\{NAME}.{ending}")
        self.assertEqual(self.run_in(*COM, "render", f"{NAME}/{NAME}.png", "-o", "again.png").stderr, b"")
        self.assertEqual(self.share_differing(f"{NAME}/{NAME}.png", "again.png"), 0)

    def test_pictures_of_every_kind_go_behind_the_doors(self) -> None:
        (self.folder / "a.svg").write_text("<svg width='9' height='9'><circle r='9' fill='red'/></svg>")
        prizes = [f"1={DATA}/pictures/quarters.webp", f"2={DATA}/pictures/quarters.tif", "3=a.svg"]
        for start, name in ((COM, "ours.png"), (LINUX, "theirs.png")):
            self.output(*start, "insert", DATA / "pictures/doors-flat.png", *prizes, "-o", name)
        self.assertLess(self.share_differing("ours.png", "theirs.png"), 0.001)


class Terminal(InFolder):
    """Wine shows a Windows console on a pseudo-terminal."""

    def open(self, *words: str) -> None:
        self.terminal, theirs = pty.openpty()
        self.addCleanup(os.close, self.terminal)
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", 50, 200, 0, 0))
        self.monty = self.start("setsid", "--ctty", *COM, *words, stdin=theirs, stdout=theirs, stderr=theirs)
        self.addCleanup(os.close, theirs)
        self.shown = b""

    def see(self, text: str) -> None:
        def is_shown() -> bool:
            while select.select([self.terminal], [], [], 0)[0]:
                self.shown += os.read(self.terminal, 65536)
            return text.encode() in self.shown
        self.until(is_shown, text)

    def type(self, text: str) -> None:
        os.write(self.terminal, text.encode())

    def test_a_game_is_played(self) -> None:
        self.open("play", "doors", "--seed", "7", "--no-window")
        self.see("Pick a Door")
        self.type("1\r")
        self.see("witch")
        self.type("y\r")
        self.see("You won a car")

    def test_a_table_has_a_bold_heading(self) -> None:
        self.open("exact", "doors")
        self.see("\x1b[1mStrategy")

    def test_letters_of_any_script_go_in_and_out_and_ctrl_d_ends(self) -> None:
        self.open("pool", "-")
        self.see("Ctrl-D")
        self.type("group,switch wins,switch games\rZoë Жук,2,3\r\x04")
        self.see("66.7%")
        self.assertEqual(self.monty.wait(PATIENCE), 0)
        self.assertIn("Zoë".encode(), self.shown.partition(b"Group")[2])

    def test_ctrl_c_gives_the_result_so_far(self) -> None:
        self.open("simulate", "doors", "--trials", "1e15")
        self.see("%")
        self.type("\x03")
        self.see("66.6")
        self.assertEqual(self.monty.wait(PATIENCE), 130)

    def test_ctrl_c_leaves_no_unfinished_file(self) -> None:
        self.open("simulate", "doors", "--trials", "1e9", "--log", "log.csv")
        self.until(lambda: list(self.folder.iterdir()))
        self.type("\x03")
        self.assertEqual(self.monty.wait(PATIENCE), 130)
        self.assertEqual(list(self.folder.iterdir()), [])


class Window(InFolder):
    def xdotool(self, words: str) -> str:
        return self.output("xdotool", *words.split()).decode()

    def focus(self, title: str) -> None:
        # A search fails if Wine closes one of its own windows meanwhile.
        self.until(lambda: self.run_in("xdotool", "search", "--onlyvisible", "--name", title, "windowfocus", "--sync",
                                       "sleep", "1").returncode == 0, title)

    def open(self, *words: str) -> None:
        self.monty = self.start(*EXE, *words)
        self.focus("^Monty")
        self.until(lambda: int(self.output("import", "-window", "root", "-format", "%k", "info:")) > 500)

    def saved(self, name: str) -> bytes:
        self.xdotool(f"key ctrl+e sleep 0.5 type {name}")
        self.xdotool("key Return")
        self.until((self.folder / name).exists, name)
        return (self.folder / name).read_bytes()

    def test_a_game_is_played_saved_and_copied(self) -> None:
        self.open("open", "doors-play", "--seed", "7")
        self.xdotool("key 1 sleep 3 key y sleep 3")
        self.saved("game.png")
        self.output(*LINUX, "render", "doors-play", "--seed", "7", "--play", "1,switch", "-o", "theirs.png")
        self.assertLess(self.share_differing("game.png", "theirs.png"), 0.002)
        self.xdotool("sleep 1 key ctrl+c sleep 2")
        self.until(lambda: b"--play '1,switch'" in self.run_in("xclip", "-selection", "clipboard", "-out").stdout)
        self.xdotool("key ctrl+e sleep 1 mousemove 683 619 sleep 0.3 click 1")
        paste = ("xclip", "-selection", "clipboard", "-target", "image/png", "-out")
        self.until(lambda: self.run_in(*paste).stdout == (self.folder / "game.png").read_bytes(), "a copy")
        self.xdotool("key ctrl+d sleep 1 key ctrl+q")
        self.assertEqual(self.monty.wait(PATIENCE), 0)
        self.assertIn("dark", "".join(kept.read_text() for kept in (self.folder / "home").iterdir()))

    def test_the_systems_dialog_opens_a_figure(self) -> None:
        self.output(*LINUX, "render", "pi", "--seed", "7", "--trials", "300", "-o", "dots.svg")
        self.output(*LINUX, "render", "dots.svg", "-o", "theirs.csv")
        self.open("open", "doors-play")
        self.xdotool("key ctrl+o")
        self.focus("^Choose.a.file")
        self.xdotool("sleep 1 type dots.svg")
        self.xdotool("key Return sleep 2")
        self.focus("^Monty")
        self.assertEqual(self.saved("ours.csv").decode("utf-8-sig"), (self.folder / "theirs.csv").read_text())


if __name__ == "__main__":
    unittest.main()
