"""You drew a gold coin. Is the other one gold?"""
from random import randrange

BOXES = [("gold", "gold"),
         ("gold", "silver"),
         ("silver", "silver")]

def trial():
    box = randrange(3)
    coin = randrange(2)
    if BOXES[box][coin] != "gold":
        return None  # This trial does not count
    return BOXES[box][1 - coin] == "gold"
