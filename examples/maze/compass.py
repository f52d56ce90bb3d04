# What the other scripts share.
DIRECTIONS = [North, East, South, West]
BACK = {North: South, East: West, South: North, West: East}
OFFSET = {North: (0, 1), East: (1, 0), South: (0, -1), West: (-1, 0)}
SUBSTANCE = get_world_size() * 2 ** (num_unlocked(Unlocks.Mazes) - 1)

def here():
	return get_pos_x(), get_pos_y()

def beside(cell, direction):
	x, y = cell
	dx, dy = OFFSET[direction]
	return x + dx, y + dy

def on_treasure():
	return get_entity_type() == Entities.Treasure

def grow_maze():
	plant(Entities.Bush)
	use_item(Items.Weird_Substance, SUBSTANCE)
