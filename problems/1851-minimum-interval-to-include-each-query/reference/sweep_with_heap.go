type span struct{ size, right int }

type spanHeap []span

func (h spanHeap) Len() int           { return len(h) }
func (h spanHeap) Less(i, j int) bool { return h[i].size < h[j].size }
func (h spanHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *spanHeap) Push(value any)    { *h = append(*h, value.(span)) }

func (h *spanHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func minInterval(intervals [][]int, queries []int) []int {
	slices.SortFunc(intervals, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	order := make([]int, len(queries))
	for index := range order {
		order[index] = index
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(queries[a], queries[b]) })

	var started spanHeap
	sizes := make([]int, len(queries))
	at := 0
	for _, index := range order {
		for ; at < len(intervals) && intervals[at][0] <= queries[index]; at++ {
			left, right := intervals[at][0], intervals[at][1]
			heap.Push(&started, span{right - left + 1, right})
		}
		for len(started) > 0 && started[0].right < queries[index] {
			heap.Pop(&started) // It is of no use to later queries either.
		}
		sizes[index] = -1
		if len(started) > 0 {
			sizes[index] = started[0].size
		}
	}
	return sizes
}
