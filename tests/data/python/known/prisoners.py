"""Three prisoners: A asks, and the warden names B. Who is pardoned?"""
from random import choice

def trial():
    pardoned = choice("ABC")
    named = choice([prisoner for prisoner in "BC" if prisoner != pardoned])
    return pardoned if named == "B" else None
