"""80 or more wins in 120 games, if it were 50:50."""
from random import random

def trial():
    wins = 0
    for game in range(120):
        if random() < 0.5:
            wins += 1
    return wins >= 80
