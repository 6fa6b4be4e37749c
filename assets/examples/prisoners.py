"""A asks, and the warden says that B will not be pardoned. Will A?"""
from random import choice

def trial():
    pardoned = choice("ABC")
    # The warden never names A, who asks, nor the one who is pardoned.
    others = [name for name in "BC" if name != pardoned]
    named = choice(others)
    if named != "B":
        return None  # This trial does not count
    return pardoned == "A"
