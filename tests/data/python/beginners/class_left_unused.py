import random
import sys

class Player:
    def __init__(self, name):
        self.name = name

def report(*results, **options):
    with open("results.txt", "w") as out:
        try:
            out.write(str(results))
        except (OSError, ValueError) as error:
            raise SystemExit(error)

def trial() -> bool:
    """One guess at a number."""
    secret: int = random.randint(1, 10)
    return secret % 3 == 0 or \
        secret > 8
