import math
import random

def trial():
    x, y = 0, 0
    for step in range(4):
        (dx, dy) = random.choice([(0, 1), (0, -1), (1, 0), (-1, 0)])
        x += dx
        y += dy
    return math.sqrt(x**2 + y**2) < 2
