import random

def montyalways():
    doors = [1, 2, 3]
    prize = random.choice(doors)
    guess = random.choice(doors)
    reveal = random.choice([d for d in doors if d != prize])
    new_guess = random.choice([d for d in doors if d != reveal and d != guess])
    return new_guess == prize

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car
