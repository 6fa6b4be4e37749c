"""Bertrand's boxes: you drew a gold coin. Is the other gold?"""
from random import choice, shuffle

def trial():
    box = choice([["gold", "gold"], ["gold", "silver"], ["silver", "silver"]])
    shuffle(box)
    if box[0] == "gold":
        return box[1] == "gold"
