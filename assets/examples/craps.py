"""Craps. Does the shooter win?"""
from random import randint

def roll():
    red = randint(1, 6)
    blue = randint(1, 6)
    return red + blue

def trial():
    point = roll()
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        total = roll()
        if total == point or total == 7:
            return total == point
