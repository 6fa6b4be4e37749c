import random as r

def flip():
	if r.randint(0, 1) == 0:
		return "Heads"
	else:
		return "Tails"

def trial():
	heads = 0
	for i in range(0, 5):
		if flip() == "Heads":
			heads = heads + 1
	return heads
