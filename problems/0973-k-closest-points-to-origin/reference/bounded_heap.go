func squared(point []int) int { return point[0]*point[0] + point[1]*point[1] }

type pointHeap [][]int

func (h pointHeap) Len() int           { return len(h) }
func (h pointHeap) Less(i, j int) bool { return squared(h[i]) > squared(h[j]) }
func (h pointHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *pointHeap) Push(value any)    { *h = append(*h, value.([]int)) }

func (h *pointHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func kClosest(points [][]int, k int) [][]int {
	var nearest pointHeap // The furthest is on top, ready to be dropped.
	for _, point := range points {
		heap.Push(&nearest, point)
		if len(nearest) > k {
			heap.Pop(&nearest)
		}
	}
	return nearest
}
