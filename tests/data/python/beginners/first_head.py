from random import *

def trial():
    count = 1
    while choice(['H', 'T']) != 'H':
        count += 1
    return count
