// A min-heap of integers.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(x any) { h.IntSlice = append(h.IntSlice, x.(int)) }
func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func mostBooked(n int, meetings [][]int) int {
	slices.SortFunc(meetings, func(a, b []int) int { return a[0] - b[0] })
	// A busy room is end*n + room, which sorts by the end and then by the number.
	free, busy, held := &minHeap{}, &minHeap{}, make([]int, n)
	for room := range n {
		heap.Push(free, room)
	}
	for _, meeting := range meetings {
		for busy.Len() > 0 && busy.IntSlice[0]/n <= meeting[0] {
			heap.Push(free, heap.Pop(busy).(int)%n)
		}
		var slot int
		if free.Len() > 0 {
			slot = meeting[0]*n + heap.Pop(free).(int)
		} else {
			slot = heap.Pop(busy).(int)
		}
		heap.Push(busy, slot+(meeting[1]-meeting[0])*n)
		held[slot%n]++
	}
	return slices.Index(held, slices.Max(held))
}
