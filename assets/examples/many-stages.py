"""Doors open one by one. Do you win the car?"""
from random import choice

DOORS = 4                  # Doors
SWITCH_EVERY_TIME = False  # Or only at the end

def trial():
    closed = list(range(DOORS))
    car = choice(closed)
    pick = 0
    while len(closed) > 2:
        opened = choice([door for door in closed
                         if door not in (car, pick)])
        closed.remove(opened)
        if SWITCH_EVERY_TIME or len(closed) == 2:
            pick = choice([door for door in closed
                           if door != pick])
    return pick == car
