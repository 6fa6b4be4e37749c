import random
p = 0.6 # chance of winning one game

def trial():
    a = b = 0
    while a < 3 and b < 3:
        if random.random() <= p:
            a += 1
        else:
            b += 1
    return f"{a}-{b}"
