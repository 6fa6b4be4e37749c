"""Each packet holds one card. How many packets complete the set?"""
from random import randint

CARDS = 6  # Cards in the set

def trial():
    owned = 0
    packets = 0
    while owned < CARDS:
        packets += 1
        # Number the cards so that those you own come first.
        card = randint(1, CARDS)
        if card > owned:
            owned += 1
    return packets
