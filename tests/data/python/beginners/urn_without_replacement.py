from random import choice

def trial():
    bag = ['red'] * 3 + ['blue'] * 2
    first = choice(bag)
    bag.remove(first)
    second = choice(bag)
    if first == second:
        return True
    else:
        return False
