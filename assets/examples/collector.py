"""One card a packet. How many to get the set?"""
from random import randint

CARDS = 6  # Cards in the set

def trial():
    owned = 0
    packets = 0
    while owned < CARDS:
        packets += 1
        # The cards that you own are numbered first.
        card = randint(1, CARDS)
        if card > owned:
            owned += 1
    return packets
