"""Buffon's needle: does it cross a line?"""
from math import pi, sin
from random import uniform

LENGTH = 0.8  # As a share of the gap between lines

def trial():
    centre = uniform(0, 0.5)
    angle = uniform(0, pi / 2)
    return centre <= LENGTH / 2 * sin(angle)
