"""You tested positive. Are you ill?"""
from random import random

ILL = 0.01          # Share who are ill
SENSITIVITY = 0.9   # The ill who test positive
FALSE_ALARM = 0.09  # The healthy who do

def trial():
    ill = random() < ILL
    chance = SENSITIVITY if ill else FALSE_ALARM
    positive = random() < chance
    if not positive:
        return None  # This trial does not count
    return ill
