import random

def roll(n):
    dice = []
    i = 0
    while i < n:
        dice = dice + [random.randint(1, 6)]
        i = i + 1
    return sorted(dice, reverse=True)

def trial():
    lost = 0
    for attack, defence in zip(roll(2), roll(1)):
        if attack <= defence:
            lost += 1
    return lost
