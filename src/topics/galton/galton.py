"""A ball drops through the pegs. How far right?"""
from random import random

ROWS = 10    # Rows of pegs
RIGHT = 0.5  # Chance of going right

def trial():
    steps = 0
    for _ in range(ROWS):
        goes_right = random() < RIGHT
        if goes_right:
            steps += 1
    return steps
