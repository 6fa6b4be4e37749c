#!/usr/bin/python3
"""Writes gettext's template of every message: those of the source, the lessons and the ready-made programs."""
import argparse
import ast
import re
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path

import polib  # type: ignore

ROOT = Path(__file__).resolve().parent.parent
# The functions of core/messages.h and python/fault.h, with the places of their literals.
KEYWORDS = ["tr", "trc:1c,2", "trn:1,2", "translatable", "translatable_plural:1,2",
            "fail", "fail_at:2", "refuse", "refuse_at:2", "pass_limit"]
LESSON_KEYS = {"title", "about", "needs", "note", "points", "pairs", "rows", "totals", "hint", "expect", "text",
               "answer", "choices", "headings"}


def files(*patterns: str) -> list[str]:
    return sorted(path.relative_to(ROOT).as_posix() for pattern in patterns for path in ROOT.glob(pattern))


def from_source(language: str, keywords: list[str], paths: list[str]) -> list[polib.POEntry]:
    command = ["xgettext", f"--language={language}", "--from-code=UTF-8", "--keyword", "--add-comments=Translators:",
               "--add-location=file", "--output=-", *(f"--keyword={keyword}" for keyword in keywords), *paths]
    extracted = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.decode()
    entries = list(polib.pofile(extracted)) if extracted else []
    for entry in entries:
        # With this flag, msgfmt and Weblate check that a translation keeps the arguments.
        entry.flags = ["python-brace-format"] if re.search(r"\{\w", entry.msgid + entry.msgid_plural) else []
    return entries


def lesson_texts(value: object, key: str = "") -> Iterator[str]:
    if isinstance(value, dict) and key not in ("settings", "with"):
        for name, part in value.items():
            yield from lesson_texts(part, name)
    elif isinstance(value, list):
        for part in value:
            yield from lesson_texts(part, key)
    elif isinstance(value, str) and key in LESSON_KEYS:
        yield value


def program_texts(source: str) -> Iterator[str]:
    """The docstring, which is a headline, and each parameter's comment, which labels its control."""
    yield ast.get_docstring(ast.parse(source)) or ""
    yield from re.findall(r"^[A-Z_0-9]+ *=.*# *(.*\S)", source, re.MULTILINE)


def entries() -> Iterator[polib.POEntry]:
    yield from from_source("C++", KEYWORDS, files("src/**/*.cpp", "src/**/*.h"))
    yield from from_source("JavaScript", ["tr"], files("src/**/*.ts"))
    for path in files("assets/lessons/*.toml", "assets/examples/*.py", "src/topics/*/*.py"):
        source = (ROOT / path).read_text("utf-8")
        for text in lesson_texts(tomllib.loads(source)) if path.endswith(".toml") else program_texts(source):
            if re.search("[A-Za-z]", text):
                yield polib.POEntry(msgid=text, occurrences=[(path, "")])


def template() -> polib.POFile:
    messages = polib.POFile(wrapwidth=0)
    messages.header = "Monty's messages. The build writes this file from the source: see docs/messages.md."
    messages.metadata = {"Project-Id-Version": "Monty", "MIME-Version": "1.0",
                         "Content-Type": "text/plain; charset=UTF-8", "Content-Transfer-Encoding": "8bit",
                         "Plural-Forms": "nplurals=INTEGER; plural=EXPRESSION;"}
    unique: dict[tuple[str, str], polib.POEntry] = {}
    for entry in entries():
        first = unique.setdefault((entry.msgctxt, entry.msgid), entry)
        first.occurrences = sorted({*first.occurrences, *entry.occurrences})
    messages.extend(unique.values())
    return messages


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("template", help="the .pot file to write")
    template().save(parser.parse_args().template)
