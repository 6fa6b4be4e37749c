"""Do two of 23 people share a birthday?"""
from random import randint

def trial():
    birthdays = [randint(1, 365) for _ in range(23)]
    return len(set(birthdays)) < len(birthdays)
