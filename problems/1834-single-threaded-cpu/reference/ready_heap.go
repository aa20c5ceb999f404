// A min-heap of integers.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func getOrder(tasks [][]int) []int {
	n := len(tasks)
	arrivals := make([]int, n)
	for i := range arrivals {
		arrivals[i] = i
	}
	slices.SortFunc(arrivals, func(a, b int) int { return tasks[a][0] - tasks[b][0] })
	ready := &minHeap{}
	var order []int
	for clock, seen := 0, 0; len(order) < n; {
		if ready.Len() == 0 {
			clock = max(clock, tasks[arrivals[seen]][0])
		}
		for ; seen < n && tasks[arrivals[seen]][0] <= clock; seen++ {
			// One number sorts by duration, and then by index.
			heap.Push(ready, tasks[arrivals[seen]][1]*n+arrivals[seen])
		}
		best := heap.Pop(ready).(int)
		order = append(order, best%n)
		clock += best / n
	}
	return order
}
