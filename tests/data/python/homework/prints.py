import random

def montyalways():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    opened = random.randint(1, 3)
    while opened == car or opened == pick:
        opened = random.randint(1, 3)
    print("Monty opens door", opened, "and shows a goat")
    final = 6 - pick - opened
    if final == car:
        print("You win a car!")
    else:
        print("Sorry, you lose")

def montynever():
    car = random.randint(1, 3)
    pick = random.randint(1, 3)
    print(pick == car)
