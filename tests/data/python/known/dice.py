"""The sum of some dice."""
from random import randint

DICE = 100  # How many dice

def trial():
    return sum(randint(1, 6) for _ in range(DICE))
