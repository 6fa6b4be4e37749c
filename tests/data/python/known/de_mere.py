"""De Méré's bet: a six in four rolls."""
from random import randint

def trial():
    return any(randint(1, 6) == 6 for _ in range(4))
