"""Two children, one a boy born on a Tuesday. Are both boys?"""
from random import choice

DAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

def child():
    return choice(["boy", "girl"]), choice(DAYS)

def trial():
    children = [child(), child()]
    if ("boy", "Tue") in children:
        return all(sex == "boy" for sex, day in children)
