def fibonacci(n):
	if n < 2:
		return n
	return fibonacci(n - 1) + fibonacci(n - 2)

quick_print(fibonacci(33))
