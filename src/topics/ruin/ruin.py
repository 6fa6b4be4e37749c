"""She bets coin by coin. Will she reach her goal?"""
from random import random

START = 3  # Coins at the start
GOAL = 10  # Goal
WIN = 0.5  # Chance of winning a bet

def trial():
    coins = START
    while 0 < coins < GOAL:
        wins = random() < WIN
        coins += 1 if wins else -1
    return coins == GOAL
