def total_distance(size):
	total = 0
	for x in range(size):
		for y in range(size):
			total += (x ** 2 + y ** 2) ** 0.5 + abs(x - y) % 1.5
	return total

quick_print(total_distance(1000))
