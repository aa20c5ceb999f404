// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func maxScore(nums1 []int, nums2 []int, k int) int64 {
	order := make([]int, len(nums1))
	for index := range order {
		order[index] = index
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(nums2[b], nums2[a]) })

	chosen := &minHeap{}
	total, best := 0, 0
	for _, index := range order {
		heap.Push(chosen, nums1[index])
		total += nums1[index]
		if chosen.Len() == k {
			best = max(best, total*nums2[index])
			total -= heap.Pop(chosen).(int) // Keep the best k - 1 for the next pair.
		}
	}
	return int64(best)
}
