import random, sys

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

def main():
    try:
        n = int(input("Number of games to play: "))
    except ValueError:
        print("Please enter a positive integer")
        sys.exit(2)
    print(sum(montyalways() for _ in range(n)), sum(montynever() for _ in range(n)))

main()
