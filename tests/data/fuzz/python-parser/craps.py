"""Craps: does the shooter win?"""
from random import randint

def roll():
    return randint(1, 6) + randint(1, 6)

def trial():
    point = roll()
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        total = roll()
        if total == point:
            return True
        if total == 7:
            return False
