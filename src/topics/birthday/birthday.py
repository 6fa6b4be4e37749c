"""Do two people in the room share a birthday?"""
from random import randint

PEOPLE = 23  # People

def trial():
    days = set()
    for _ in range(PEOPLE):
        birthday = randint(1, 365)
        days.add(birthday)
    return len(days) < PEOPLE
