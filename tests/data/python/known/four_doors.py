"""Four doors, opened one at a time. You switch only at the end."""
from random import choice

def trial():
    closed = [1, 2, 3, 4]
    car = choice(closed)
    pick = choice(closed)
    while len(closed) > 2:
        closed.remove(choice([door for door in closed if door not in (car, pick)]))
    closed.remove(pick)
    return closed[0] == car
