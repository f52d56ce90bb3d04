# A to-do list of directions, pushed in a fixed
# order. It looks sound, but test it.
from compass import *

grow_maze()
todo = list(DIRECTIONS)
while not on_treasure():
	heading = todo.pop()
	if move(heading):
		todo.append(BACK[heading])
		for direction in DIRECTIONS:
			if direction != BACK[heading]:
				todo.append(direction)
harvest()
