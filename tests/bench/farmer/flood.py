OFFSETS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

def flood(size, walls):
	distance = {(0, 0): 0}
	queue = [(0, 0)]
	while queue:
		cell = queue.pop(0)
		x, y = cell
		for dx, dy in OFFSETS:
			ahead = (x + dx, y + dy)
			if 0 <= x + dx < size and 0 <= y + dy < size:
				if ahead not in walls and ahead not in distance:
					distance[ahead] = distance[cell] + 1
					queue.append(ahead)
	return len(distance)

walls = set()
for i in range(200):
	walls.add((i * 7 % 31 + 1, i * i % 29 + 1))
total = 0
for round in range(300):
	total += flood(32, walls)
quick_print(total)
