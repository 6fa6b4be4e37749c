import random

def trial():
    kids = [random.choice(["B", "G"]), random.choice(["B", "G"])]
    if not "B" in kids:
        return
    return kids.count("B") == 2
