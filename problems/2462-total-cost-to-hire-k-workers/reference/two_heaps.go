// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func totalCost(costs []int, k int, candidates int) int64 {
	front, back := &minHeap{}, &minHeap{}
	left, right := 0, len(costs)-1 // These and those between are in neither heap.
	var total int64
	for range k {
		for ; left <= right && front.Len() < candidates; left++ {
			heap.Push(front, costs[left])
		}
		for ; left <= right && back.Len() < candidates; right-- {
			heap.Push(back, costs[right])
		}
		group := back
		if back.Len() == 0 || (front.Len() > 0 && front.IntSlice[0] <= back.IntSlice[0]) {
			group = front // It wins a tie.
		}
		total += int64(heap.Pop(group).(int))
	}
	return total
}
