import random

beats = {"rock": "scissors",
         "paper": "rock",
         "scissors": "paper"}

def trial():
    me = random.choice(list(beats))
    you = random.choice(list(beats.keys()))
    print("I play", me, "and you play " + you)
    if me == you: return "tie"
    elif beats[me] == you: return "win"
    else: return "lose"
