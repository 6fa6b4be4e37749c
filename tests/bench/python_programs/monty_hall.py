"""Monty Hall, drawing the host's door again until it is a goat."""
from random import randint

def trial():
    car = randint(1, 3)
    pick = randint(1, 3)
    opened = randint(1, 3)
    while opened == car or opened == pick:
        opened = randint(1, 3)
    final = 6 - pick - opened
    return final == car
