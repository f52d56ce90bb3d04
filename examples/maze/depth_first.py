# Recursive depth-first search. It looks before it
# steps, and loops cannot trap it.
from compass import *

visited = set()

def search(cell):
	visited.add(cell)
	if on_treasure():
		return True
	for direction in DIRECTIONS:
		ahead = beside(cell, direction)
		if ahead not in visited and move(direction):
			if search(ahead):
				return True
			move(BACK[direction])
	return False

grow_maze()
if search(here()):
	harvest()
