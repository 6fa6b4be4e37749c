import random

PRIZES = [0, 5, 20]

def trial():
    prize = random.choices(PRIZES, weights=[70, 25, 5])[0]
    return prize - 2
