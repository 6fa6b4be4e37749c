"""Roll the dice. What do they add up to?"""
from random import randint

DICE = 2   # Dice
SIDES = 6  # Sides

def trial():
    total = 0
    for _ in range(DICE):
        face = randint(1, SIDES)
        total += face
    return total
