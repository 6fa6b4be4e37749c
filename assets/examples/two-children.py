"""Two children, at least one a boy. Are both?"""
from random import choice, randint

TUESDAY = True  # A boy was born on a Tuesday

def trial():
    boys = 0
    is_as_told = False
    for _ in range(2):
        child = choice(["boy", "girl"])
        weekday = randint(1, 7)
        if child == "boy":
            boys += 1
            if weekday == 2 or not TUESDAY:
                is_as_told = True
    if not is_as_told:
        return None  # This family does not count
    return boys == 2
