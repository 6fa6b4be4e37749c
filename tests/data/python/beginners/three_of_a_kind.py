from collections import Counter
from random import randint

def trial():
    counts = Counter([randint(1, 4) for i in range(4)])
    face, times = counts.most_common(1)[0]
    return times >= 3
