from random import randint

def roll():
    n = randint(1, 6)
    if n == 1:
        return roll()
    return n

def trial():
    return roll()
