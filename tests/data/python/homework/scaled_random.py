import random

def montyalways():
    car = int(random.random() * 3) + 1
    pick = int(random.random() * 3) + 1
    opened = int(random.random() * 3) + 1
    while opened == car or opened == pick:
        opened = int(random.random() * 3) + 1
    final = 6 - pick - opened
    return final == car

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
