"""Where a random walk is after 100 steps."""
from random import choice

def trial():
    position = 0
    for _ in range(100):
        position += choice([-1, 1])
    return position
