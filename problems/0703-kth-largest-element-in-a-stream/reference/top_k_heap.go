// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

type KthLargest struct {
	k       int
	largest *minHeap // The weakest of them is on top.
}

func Constructor(k int, nums []int) KthLargest {
	stream := KthLargest{k, &minHeap{}}
	for _, number := range nums {
		stream.Add(number)
	}
	return stream
}

func (this *KthLargest) Add(val int) int {
	heap.Push(this.largest, val)
	if this.largest.Len() > this.k {
		heap.Pop(this.largest)
	}
	return this.largest.IntSlice[0]
}
