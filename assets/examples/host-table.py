"""You pick 1, he opens 3. Does switching win?"""
from random import choices, randint

# For each place of the car: how often the host
# opens door 1, door 2 and door 3.
HOST = {
    1: [0, 25, 75],
    2: [0, 0, 100],
    3: [0, 100, 0],
}

def trial():
    car = randint(1, 3)
    opened = choices([1, 2, 3], weights=HOST[car])[0]
    if opened != 3 or opened == car:
        return None  # This is not what you saw
    return car == 2
