"""De Méré's bet: will some roll be all sixes?"""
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
