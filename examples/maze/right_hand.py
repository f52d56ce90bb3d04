# Keep a hand on the wall. It needs no memory, but
# it is safe only in a maze with no loops.
RIGHT = {North: East, East: South,
	South: West, West: North}
LEFT = {North: West, West: South,
	South: East, East: North}

plant(Entities.Bush)
level = num_unlocked(Unlocks.Mazes)
substance = get_world_size() * 2 ** (level - 1)
use_item(Items.Weird_Substance, substance)

heading = North
while get_entity_type() != Entities.Treasure:
	heading = RIGHT[heading]
	while not move(heading):
		heading = LEFT[heading]
harvest()
