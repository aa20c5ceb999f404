type maxHeap []int

func (h maxHeap) Len() int           { return len(h) }
func (h maxHeap) Less(i, j int) bool { return h[i] > h[j] }
func (h maxHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *maxHeap) Push(value any)    { *h = append(*h, value.(int)) }

func (h *maxHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func findMaximizedCapital(k int, w int, profits []int, capital []int) int {
	type project struct{ capital, profit int }
	locked := make([]project, len(profits))
	for i := range locked {
		locked[i] = project{capital[i], profits[i]}
	}
	slices.SortFunc(locked, func(a, b project) int { return cmp.Compare(a.capital, b.capital) })

	var affordable maxHeap
	for range k {
		for len(locked) > 0 && locked[0].capital <= w {
			heap.Push(&affordable, locked[0].profit)
			locked = locked[1:]
		}
		if len(affordable) == 0 {
			break // Nothing more can come within reach.
		}
		w += heap.Pop(&affordable).(int)
	}
	return w
}
