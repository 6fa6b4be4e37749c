def trial():
    import random
    random.seed()
    letters = list("ANNA")
    random.shuffle(letters)
    word = "".join(letters)
    return word == word[::-1]
