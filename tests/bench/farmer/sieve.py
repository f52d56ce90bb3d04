def count_primes(limit):
	prime = []
	for i in range(limit):
		prime.append(True)
	count = 0
	for i in range(2, limit):
		if prime[i]:
			count += 1
			for multiple in range(i * i, limit, i):
				prime[multiple] = False
	return count

for round in range(4):
	quick_print(count_primes(1000000))
