"""Do two people share a birthday? Number the days so that those already taken come first."""
from random import randrange

PEOPLE = 23

def trial():
    for taken in range(PEOPLE):
        if randrange(365) < taken:
            return True
    return False
