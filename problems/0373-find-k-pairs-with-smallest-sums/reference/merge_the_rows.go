type cell struct{ sum, row, column int }

type cellHeap []cell

func (h cellHeap) Len() int           { return len(h) }
func (h cellHeap) Less(i, j int) bool { return h[i].sum < h[j].sum }
func (h cellHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *cellHeap) Push(value any)    { *h = append(*h, value.(cell)) }

func (h *cellHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func kSmallestPairs(nums1 []int, nums2 []int, k int) [][]int {
	var next cellHeap // The first unused pair of each row.
	for row := range min(k, len(nums1)) {
		heap.Push(&next, cell{nums1[row] + nums2[0], row, 0})
	}
	var pairs [][]int
	for range k {
		top := heap.Pop(&next).(cell)
		row, column := top.row, top.column
		pairs = append(pairs, []int{nums1[row], nums2[column]})
		if column+1 < len(nums2) {
			heap.Push(&next, cell{nums1[row] + nums2[column+1], row, column + 1})
		}
	}
	return pairs
}
