def push(heap, item):
	heap.append(item)
	at = len(heap) - 1
	while at > 0 and heap[at] < heap[(at - 1) // 2]:
		parent = (at - 1) // 2
		heap[at], heap[parent] = heap[parent], heap[at]
		at = parent

def take(heap):
	least = heap[0]
	last = heap.pop()
	at = 0
	while 2 * at + 1 < len(heap):
		child = 2 * at + 1
		if child + 1 < len(heap) and heap[child + 1] < heap[child]:
			child += 1
		if last <= heap[child]:
			break
		heap[at] = heap[child]
		at = child
	if heap:
		heap[at] = last
	return least

heap = []
seed = 1
for i in range(100000):
	seed = seed * 48271 % 2147483647
	push(heap, (seed % 1000, i))
checksum = 0
while heap:
	checksum = (checksum * 31 + take(heap)[1]) % 1000003
quick_print(checksum)
