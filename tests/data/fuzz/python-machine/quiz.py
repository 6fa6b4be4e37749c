from random import randrange
NUM_QUESTIONS = 5
PASS_MARK = NUM_QUESTIONS // 2 + 1

is_right = lambda: randrange(3) == 0

def trial():
    marks = len([q for q in range(NUM_QUESTIONS) if is_right()])
    return marks >= PASS_MARK
