import random

def trial():
    flips = ""
    for _ in range(7):
        flips += random.choice("HT")
    best = 1; run = 1
    for i in range(1, len(flips)):
        if flips[i] == flips[i-1]:
            run += 1
            if run > best:
                best = run
        else:
            run = 1
    return best
