import random
bag = ["red", "red", "green", "blue"]

def take():
    return bag.pop(random.randrange(len(bag)))

def trial():
    return take() + " then " + take()
