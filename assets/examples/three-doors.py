"""Three doors. Does switching win the car?"""
from random import randint

def trial():
    car = randint(1, 3)
    pick = randint(1, 3)
    opened = randint(1, 3)
    while opened == car or opened == pick:
        opened = randint(1, 3)
    switched = 6 - pick - opened
    return switched == car
