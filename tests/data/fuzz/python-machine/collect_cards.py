import random

def trial():
    have = set()
    packs = 0
    while len(have) < 2:
        have.add(random.randint(1, 2))
        packs += 1
    return packs
