"""The warden tells A: "Not B." Is A pardoned?"""
from random import choice

def trial():
    pardoned = choice("ABC")
    # The warden names neither A nor the pardoned.
    others = [name for name in "BC" if name != pardoned]
    named = choice(others)
    if named != "B":
        return None  # This trial does not count
    return pardoned == "A"
