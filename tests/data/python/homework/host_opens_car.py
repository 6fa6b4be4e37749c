import random

def montyalways():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == pick:
        opened = random.randint(1, 3)
    final = 6 - pick - opened
    return final == car

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
