"""De Méré bets that some roll will show nothing but sixes. Does he win?"""
from random import randint

# His other bet was on 24 rolls of 2 dice.
ROLLS = 4  # Rolls
DICE = 1   # Dice in each roll

def trial():
    for _ in range(ROLLS):
        sixes = 0
        for _ in range(DICE):
            face = randint(1, 6)
            if face == 6:
                sixes += 1
        if sixes == DICE:
            return True
    return False
