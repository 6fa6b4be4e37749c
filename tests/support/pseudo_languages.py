#!/usr/bin/python3
"""pseudo_languages.py TEMPLATE DOUBLED RIGHT_TO_LEFT: compiles the two catalogues that the layout tests use."""
import re
import string
import sys

import polib

HEBREW = "אבגדהוזחטיכלמנסעפצקרשתךםןף"
TO_HEBREW = str.maketrans(string.ascii_letters, HEBREW * 2)


def outside_braces(change, text):
    pieces = re.split(r"(\{\{|\{(?:[^{}]|\{[^{}]*\})*\})", text)
    return "".join(piece if place % 2 else change(piece) for place, piece in enumerate(pieces))


def doubled(words):
    return re.sub(r"[A-Za-z][A-Za-z']*", r"\g<0> \g<0>", words)


def right_to_left(words):
    return words.translate(TO_HEBREW)


def save(template, change, path):
    catalogue = polib.pofile(template)
    catalogue.metadata["Plural-Forms"] = "nplurals=3; plural=n==1 ? 0 : n==2 ? 1 : 2;"
    for entry in catalogue:
        if entry.msgid_plural:
            forms = [entry.msgid, entry.msgid_plural, entry.msgid_plural]
            entry.msgstr_plural = {place: outside_braces(change, form) for place, form in enumerate(forms)}
        else:
            entry.msgstr = outside_braces(change, entry.msgid)
    catalogue.save_as_mofile(path)


save(sys.argv[1], doubled, sys.argv[2])
save(sys.argv[1], right_to_left, sys.argv[3])
