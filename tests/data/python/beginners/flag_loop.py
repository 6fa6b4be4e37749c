import random

def trial():
    done = False
    while done == False:
        roll = random.randint(1, 4)
        if roll != 4:
            done = True
    return roll
