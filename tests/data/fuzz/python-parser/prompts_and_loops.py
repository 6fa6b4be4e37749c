import random

def montyalways():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
    final = 6 - pick - opened
    return final == car

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    return pick == car

games = int(input("Number of games to play: "))
always = 0
never = 0
for i in range(games):
    if montyalways():
        always += 1
    if montynever():
        never += 1
print("Out of", games, "games:")
print("Always switching wins:  %.7f (%d games)" % (always / games, always))
print("Never switching wins:  {:.7f} ({} games)".format(never / games, never))
