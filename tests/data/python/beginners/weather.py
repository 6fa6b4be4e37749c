from random import random

def trial():
    today = "sun"
    for day in range(3):
        r = random()
        if r < 0.2:
            today = "rain"
        elif r < 0.5:
            today = "cloud"
    return today
