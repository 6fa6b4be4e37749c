import random

def trial():
    rolls = [random.randint(1, 4) for x in range(3)]
    average = sum(rolls) / len(rolls)
    print("Average: %.2f" % average)
    return round(average, 1)
