# Map the maze once, then reuse it 300 times. Walls
# only vanish, so the map is never wrong, and testing
# the walls in passing finds the short cuts.
from compass import *

# For each cell: its neighbours, and the way to each.
exits = {}
# For each cell: the sides last seen closed.
walls = {}

def explore(cell):
	exits[cell] = {}
	walls[cell] = []
	for direction in DIRECTIONS:
		if can_move(direction):
			ahead = beside(cell, direction)
			exits[cell][ahead] = direction
			if ahead not in exits:
				move(direction)
				explore(ahead)
				move(BACK[direction])
		else:
			walls[cell].append(direction)

# Breadth first from the treasure: for each cell
# reached, the next one on the way.
def plan(start, treasure):
	onward = {treasure: None}
	frontier = [treasure]
	while start not in onward:
		reached = []
		for cell in frontier:
			for neighbour in exits[cell]:
				if neighbour not in onward:
					onward[neighbour] = cell
					reached.append(neighbour)
		frontier = reached
	return onward

def test_walls(cell):
	for direction in walls[cell]:
		if can_move(direction):
			ahead = beside(cell, direction)
			exits[cell][ahead] = direction
			exits[ahead][cell] = BACK[direction]
			walls[cell].remove(direction)
			walls[ahead].remove(BACK[direction])
			return

def go_to(treasure):
	cell = here()
	onward = plan(cell, treasure)
	while cell != treasure:
		move(exits[cell][onward[cell]])
		cell = onward[cell]
		test_walls(cell)

grow_maze()
explore(here())
for relocation in range(300):
	go_to(measure())
	use_item(Items.Weird_Substance, SUBSTANCE)
go_to(measure())
harvest()
