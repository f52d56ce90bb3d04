# Lists where sets would do, as in many players' scripts.
seen = []
repeats = 0
for i in range(12000):
	cell = (i * 37 % 61, i * i % 59)
	if cell in seen:
		repeats += 1
	else:
		seen.append(cell)
quick_print(len(seen), repeats)
