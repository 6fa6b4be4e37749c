import random

def trial():
    die1 = random.randint(1,6)
    die2 = random.randint(1,6)
    total = die1+die2
    return(total)

if __name__ == "__main__":
    for i in range(10):
        print(trial())
