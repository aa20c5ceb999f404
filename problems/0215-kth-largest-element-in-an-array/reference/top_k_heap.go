type minHeap []int

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i] < h[j] }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(value any)    { *h = append(*h, value.(int)) }

func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func findKthLargest(nums []int, k int) int {
	var largest minHeap // The weakest of them is on top.
	for _, number := range nums {
		heap.Push(&largest, number)
		if len(largest) > k {
			heap.Pop(&largest)
		}
	}
	return largest[0]
}
