type entry struct{ time, node int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].time < h[j].time }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func networkDelayTime(times [][]int, n int, k int) int {
	links := make([][][]int, n+1)
	for _, link := range times {
		links[link[0]] = append(links[link[0]], link)
	}

	best := slices.Repeat([]int{math.MaxInt}, n+1)
	best[k] = 0
	pending := &minHeap{{0, k}}
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		if top.time > best[top.node] {
			continue // A quicker route was found after this was pushed.
		}
		for _, link := range links[top.node] {
			if target, arrival := link[1], top.time+link[2]; arrival < best[target] {
				best[target] = arrival
				heap.Push(pending, entry{arrival, target})
			}
		}
	}
	if last := slices.Max(best[1:]); last < math.MaxInt {
		return last
	}
	return -1
}
