import random

MY_NUMBERS = {1, 4, 6}

def trial():
    drawn = set(random.sample(range(1, 9), 3))
    return len(drawn & MY_NUMBERS)
