import random
score = 0

def turn():
    global score
    score += random.choice((1, 2))

def trial():
    turn()
    turn()
    turn()
    return score
