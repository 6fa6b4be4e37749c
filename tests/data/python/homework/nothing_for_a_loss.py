import random

def montyalways():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
    final = 6 - pick - opened
    if final == car:
        return True

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
