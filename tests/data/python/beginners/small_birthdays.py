import random

def has_duplicates(t):
    s = t[:]
    s.sort()
    for i in range(len(s) - 1):
        if s[i] == s[i + 1]:
            return True
    return False

def trial(people=3):
    days = []
    for i in range(people):
        days.append(random.randint(1, 7))
    return has_duplicates(days)
