"""A medical test: you tested positive. Are you ill?"""
from random import random

ILL = 0.01          # Share of people who are ill
SENSITIVITY = 0.9   # Share of the ill who test positive
FALSE_ALARM = 0.09  # Share of the healthy who test positive

def trial():
    ill = random() < ILL
    positive = random() < (SENSITIVITY if ill else FALSE_ALARM)
    if not positive:
        return None  # does not count: "given a positive test"
    return ill
