import random

def montyalways():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    tries = 1
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
        tries += 1
    final = 6 - pick - opened
    return final == car

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
