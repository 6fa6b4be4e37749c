"""How many of 52 shuffled cards stay in their places."""
from random import shuffle

def trial():
    deck = list(range(52))
    shuffle(deck)
    return sum(1 for place in range(52) if deck[place] == place)
