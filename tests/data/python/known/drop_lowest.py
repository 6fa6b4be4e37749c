"""Four dice, with the lowest dropped."""
from random import randint

def trial():
    dice = sorted(randint(1, 6) for _ in range(4))
    return sum(dice[1:])
