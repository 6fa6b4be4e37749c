import random
car = random.randint(1, 3)
pick = random.randint(1, 3)

def montyalways():
    return pick != car

def montynever():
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
