"""A fair gambler plays until rich or ruined."""
from random import choice

START = 3
GOAL = 10

def reaches_goal():
    money = START
    while 0 < money < GOAL:
        money += choice([-1, 1])
    return money == GOAL

def bets():
    money, made = START, 0
    while 0 < money < GOAL:
        money += choice([-1, 1])
        made += 1
    return made
