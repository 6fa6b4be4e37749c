import random

def montyalways(n):
    wins = 0
    for i in range(n):
        car = random.randint(1, 3)
        pick = random.randint(1, 3)
        if pick != car:
            wins += 1
    return wins / n

def montynever():
    played = 0
    won = 0
    while played < games:
        if random.randint(1, 3) == random.randint(1, 4):
            won = won + 1
        played += 1
    print("Never switching wins: ", won / games)

games = int(input("Number of games to play: "))
print(montyalways(games))
montynever()
