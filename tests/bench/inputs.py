"""Each kind of input at its usual size, at ten times that, and past its limit, for bench.py."""
import subprocess
import zipfile
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

Words = list[str]


@dataclass(frozen=True)
class Input:
    name: str
    usual: int
    too_large: int | None
    command: Callable[[Path, int], Words]  # Writes any file of that size into the folder


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float
    status: int


def cost(monty: Path, folder: Path, words: Words) -> Cost:
    timed = ["/usr/bin/time", "-f", "%e %M %x", str(monty), *words]
    report = subprocess.run(timed, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True).stderr
    seconds, kibibytes, status = report.split()[-3:]
    return Cost(float(seconds), int(kibibytes) * 1024 / 1e6, int(status))


def written(path: Path, text: str) -> str:
    path.write_text(text)
    return path.name


def code(number: int, length: int) -> str:
    return "".join("0123456789ABCDEFGHJKMNPQRSTVWXYZ"[number >> 5 * place & 31] for place in reversed(range(length)))


def hand_ins(folder: Path, lines: int) -> Words:
    rules = code(zlib.crc32(b"doors doors=3 cars=1 opened=1 host=knowing"), 4)
    starts = (f"p{number} 14/20 6/20 {rules}-{code(number, 6)}" for number in range(lines))
    text = "".join(f"MONTY1 {start}-{code(zlib.crc32(start.encode()), 6)}\n" for start in starts)
    return ["pool", written(folder / "chat.txt", text)]


def tallies(folder: Path, groups: int) -> Words:
    rows = "".join(f"Pair {number},14,20,6,20\n" for number in range(groups))
    table = written(folder / "class.csv", "group,switch wins,switch games,stay wins,stay games\n" + rows)
    return ["render", "doors-class", "--tallies", table, "-o", "a.png"]


def workbook(folder: Path, games: int) -> Words:
    def row(*cells: str) -> str:
        return "<row>" + "".join(f'<c t="str"><v>{cell}</v></c>' for cell in cells) + "</row>"

    def leading_to(kind: str, target: str) -> str:
        return f'<R><Relationship Id="a" Type="x/{kind}" Target="{target}"/></R>'

    rows = "".join(row(f"Pair {game % 15}", "switch", "car" if game % 3 else "goat") for game in range(games))
    with zipfile.ZipFile(folder / "form.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("_rels/.rels", leading_to("officeDocument", "xl/book.xml"))
        book.writestr("xl/book.xml", '<workbook><sheet name="One" r:id="a"/></workbook>')
        book.writestr("xl/_rels/book.xml.rels", leading_to("worksheet", "sheet.xml"))
        book.writestr("xl/sheet.xml", f'<sheet>{row("group", "strategy", "result")}{rows}</sheet>')
    return ["pool", "form.xlsx"]


def lesson(document: str) -> Callable[[Path, int], Words]:
    def command(folder: Path, steps: int) -> Words:
        step = ('[[step]]\ntitle = "Step {0}"\nscene = "dice"\nsettings = {{ SIDES = {0} }}\n'
                'moves = ["run", "reveal"]\n[[step.question]]\ntext = "What is the mean?"\nanswer = "{{mean}}"\n')
        text = 'format = 1\ntitle = "Dice"\n' + "".join(step.format(2 + number % 19) for number in range(steps))
        return [document, written(folder / "lesson.toml", text), "-o", "a.pdf"]

    return command


def source(lines: int) -> str:
    steps = "    total = (total + randint(1, 6)) % 6\n" * lines
    return f"from random import randint\ndef trial():\n    total = 0\n{steps}    return total\n"


def program(command: str) -> Callable[[Path, int], Words]:
    return lambda folder, lines: [command, written(folder / "mine.py", source(lines))]


def homework(folder: Path, files: int) -> Words:
    text = ("from random import randint\ndef montyalways():\n    return randint(1, 3) != randint(1, 3)\n"
            "def montynever():\n    return randint(1, 3) == randint(1, 3)\n")
    return ["check", *(written(folder / f"student-{number}.py", text) for number in range(files))]


def returns(folder: Path, students: int) -> Words:
    """Each has a file, with four votes, four numbers and four written answers."""
    kinds = ['scene = "vote"\n{}choices = ["2", "7"]\nchoice-ids = ["a", "b"]\nright = 2\n',
             'scene = "question"\n{}number = "{{chance(7)}}"\nexperiment = "dice"\n', 'scene = "question"\n{}']
    question = '[[step.question]]\nid = "q{}"\ntext = "What happens with two dice?"\n'
    steps = "".join('[[step]]\ntitle = "Dice"\n' + kinds[n % 3].format(question.format(n)) for n in range(12))
    lesson_file = written(folder / "home.toml", 'format = 1\nid = "home"\ntitle = "Dice"\n' + steps)

    def text(student: int) -> str:
        answers = [" b] 7", f"] about {student % 40}.7%", f"] Seven has the most ways, as I saw in {student} rolls."]
        asked = "".join(f"[Question {n + 1}] What happens with two dice?\n[Answer q{n}{answers[n % 3]}\n\n"
                        for n in range(12))
        return (f"[Monty return 1 home {code(student, 6)}] Dice\n[Name] Student {student}\n\n{asked}"
                "[End 12 2027-03-01 18:00:00]\n")

    name = f"returns-{students}"
    (folder / name).mkdir(exist_ok=True)
    for student in range(students):
        written(folder / name / f"{student}.txt", text(student))
    return ["check", "--lesson", lesson_file, name]


def drawing(folder: Path, shapes: int) -> Words:
    discs = "".join(f'<circle cx="{n % 97}" cy="{n % 89}" r="9" fill="#{n % 4096:03x}"/>' for n in range(shapes))
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{discs}</svg>'
    return ["insert", "doors", "1=" + written(folder / "prize.svg", svg), "-o", "a.png"]


def figure(scene: str, option: str, value: Callable[[int], str] = str, *more: str) -> Callable[[Path, int], Words]:
    return lambda _, size: ["render", scene, option, value(size), *more, "-o", "a.png"]


INPUTS = [
    Input("groups in a CSV file, drawn", 15, 100_001, tallies),
    Input("hand-in lines", 30, 100_001, hand_ins),
    Input("games in a workbook", 600, 2_500_000, workbook),
    Input("steps of a lesson, as a worksheet", 10, 101, lesson("worksheet")),
    Input("steps of a lesson, as slides", 10, 101, lesson("slides")),
    Input("versions of a worksheet", 2, 27, lambda _, n: ["worksheet", "doors", f"--versions={n}", "-o", "a.pdf"]),
    Input("lines of Python, simulated", 20, 30_000, program("simulate")),
    Input("lines of Python, solved", 20, 30_000, program("exact")),
    # The limit of a link is far past what a command line can hold.
    Input("lines of Python in a link", 20, None,
          lambda _, lines: ["render", "#scene=own-simulate&source=" + quote(source(lines)), "-o", "a.png"]),
    Input("homework programs", 30, None, homework),
    Input("returns of a lesson", 30, 2_001, returns),
    Input("shapes in a user's SVG", 100, 1_000_000, drawing),
    Input("terms of a curve", 2, 30, figure("area", "--curve", lambda terms: "+".join(["sin(3x)^2"] * terms))),
    Input("draws in the builder", 4, 101, figure("builder", "--draws", str, "--with", "dice", "--measure", "total")),
    Input("coins in a made-up row", 20, 201, figure("streaks-row", "--row", lambda coins: ("HHT" * coins)[:coins])),
    Input("people at a party", 23, 401, figure("birthday", "--set", "PEOPLE={}".format)),
    Input("dice", 2, 101, figure("dice", "--set", "DICE={}".format)),
    Input("tosses in a row", 20, 201, figure("streaks", "--set", "TOSSES={}".format)),
    Input("rows of pegs", 10, 101, figure("galton", "--set", "ROWS={}".format)),
    Input("coins as a gambler's goal", 10, 201, figure("ruin", "--set", "GOAL={}".format)),
    Input("rolls in a sample of dice", 20, 10_001, figure("dice-samples", "--sample-size")),
    Input("samples of dice", 500, 5_001, figure("dice-samples", "--trials")),
]

LARGEST_SAMPLES = ["--sample-size", "10000", "--trials", "5000", "-o", "a.png"]
