import random
score = 0

def turn():
    global score
    score += random.choice((1, 2))

def trial():
    global score
    score = 0
    turn()
    turn()
    turn()
    return score
