import random

def montyalways():
    car = round(random.uniform(0.5, 3.5))
    return car != 1

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
