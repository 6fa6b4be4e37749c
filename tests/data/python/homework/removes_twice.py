import random

def montyalways():
    doors = [1, 2, 3]
    car = random.choice(doors)
    pick = random.choice(doors)
    doors.remove(car)
    doors.remove(pick)
    return pick != car

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
