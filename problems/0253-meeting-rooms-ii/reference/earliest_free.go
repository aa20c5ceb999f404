// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

func minMeetingRooms(intervals [][]int) int {
	slices.SortFunc(intervals, func(a, b []int) int { return cmp.Compare(a[0], b[0]) })
	rooms := &minHeap{} // When each room becomes free.
	for _, meeting := range intervals {
		if rooms.Len() > 0 && rooms.IntSlice[0] <= meeting[0] {
			heap.Pop(rooms)
		}
		heap.Push(rooms, meeting[1])
	}
	return rooms.Len()
}
