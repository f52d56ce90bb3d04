# Tremaux's rule: mark each passage as you walk it,
# and never walk one a third time.
from compass import *

marks = {}

def mark(cell, direction):
	if cell not in marks:
		marks[cell] = {North: 0, East: 0, South: 0, West: 0}
	marks[cell][direction] += 1

def least_marked(cell):
	for count in [0, 1]:
		for direction in DIRECTIONS:
			unmarked = cell not in marks
			if (unmarked or marks[cell][direction] == count) and can_move(direction):
				return direction

grow_maze()
heading = least_marked(here())
while not on_treasure():
	mark(here(), heading)
	move(heading)
	cell = here()
	known = cell in marks
	mark(cell, BACK[heading])
	if known and marks[cell][BACK[heading]] == 1:
		# A new passage has led to an old cell.
		heading = BACK[heading]
	else:
		heading = least_marked(cell)
harvest()
