counts = {}
for i in range(500000):
	key = str(i % 97) + "," + str(i % 89)
	if key in counts:
		counts[key] += 1
	else:
		counts[key] = 1
quick_print(len(counts))
