import random

def trial():
    seen = {}
    for n in range(4):
        x = random.randint(1, 3)
        if x in seen:
            seen[x] = seen[x] + 1
        else:
            seen[x] = 1
    return max(seen.values())
