// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func sumOfLargest(nums []int, k int) int {
	kept := &minHeap{}
	for _, value := range nums {
		heap.Push(kept, value)
		if kept.Len() > k {
			heap.Pop(kept) // The smallest cannot be among the k largest.
		}
	}
	total := 0
	for _, value := range kept.IntSlice {
		total += value
	}
	return total
}
