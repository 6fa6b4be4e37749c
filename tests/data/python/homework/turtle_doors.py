import random
import time
import turtle

pen = turtle.Turtle()
pen.speed(0)

def draw_door(n):
    pen.penup()
    pen.goto(100 * n, 0)
    for side in range(4):
        pen.forward(80)
        pen.left(90)
    time.sleep(0.5)

def play(switch):
    doors = ["goat", "goat", "car"]
    random.shuffle(doors)
    pick = random.randrange(3)
    shown = random.choice([d for d in range(3) if d != pick and doors[d] == "goat"])
    draw_door(shown)
    if switch:
        pick = ({0, 1, 2} - {pick, shown}).pop()
    return doors[pick] == "car"

def montyalways():
    return play(True)

def montynever():
    return play(switch=False)

print(montyalways(), montynever())
turtle.done()
