import random

deck = []
for suit in ["S", "H", "D"]:
    for rank in range(1, 5):
        deck.append((rank, suit))

def trial():
    hand = random.sample(deck, 2)
    return hand[0][0] == hand[1][0]
