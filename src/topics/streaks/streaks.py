"""Keep tossing a coin. What is the longest run?"""
from random import choice

TOSSES = 20  # Tosses

def trial():
    before = None
    run = 0
    longest = 0
    for _ in range(TOSSES):
        face = choice("HT")
        run = run + 1 if face == before else 1
        longest = max(longest, run)
        before = face
    return longest
