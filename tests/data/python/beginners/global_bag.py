import random
bag = []

def take():
    return bag.pop(random.randrange(len(bag)))

def trial():
    bag[:] = ["red", "red", "green", "blue"]
    return take() + " then " + take()
