"""You pick 1, he opens 3. Does switching win?"""
from random import choice, randint

# For each place of the car, the doors that the host
# may open. One that is listed more often is likelier.
HOST = {
    1: [2, 3, 3, 3],
    2: [3],
    3: [2],
}

def trial():
    car = randint(1, 3)
    opened = choice(HOST[car])
    if opened != 3 or opened == car:
        return None  # This is not what you saw
    return car == 2
