"""How tall is the taller of two strangers?"""
from random import gauss

MEAN = 170.0  # Mean height in cm
SPREAD = 9.0  # Standard deviation

def trial():
    first = gauss(MEAN, SPREAD)
    second = gauss(MEAN, SPREAD)
    return max(first, second)
