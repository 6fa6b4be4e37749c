from random import shuffle, randint
doors = [0, 0, 1]
wins = 0

def montyalways():
    global wins
    shuffle(doors)
    if doors[randint(0, 2)] == 0:
        wins += 1
        return True
    return False

def montynever():
    shuffle(doors)
    return doors[0] == 1

for game in range(1000):
    montyalways()
wins = 0
for game in range(1000):
    wins += montynever()
