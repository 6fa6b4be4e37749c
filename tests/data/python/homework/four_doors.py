import random

def montyalways():
    car = random.randint(0, 3)
    pick = random.randint(0, 3)
    return pick != car

def montynever():
    car = random.randint(1, 3)
    pick = random.randrange(3)
    return pick == car
