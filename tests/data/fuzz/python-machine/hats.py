import random

def trial():
    hats = [0, 1, 2, 3, 4]
    random.shuffle(hats)
    for person, hat in enumerate(hats):
        if person == hat:
            break
    else:
        return True
    return False
