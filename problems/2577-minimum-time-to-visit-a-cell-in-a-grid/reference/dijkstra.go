var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ time, row, col int }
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

func minimumTime(grid [][]int) int {
	if grid[0][1] > 1 && grid[1][0] > 1 {
		return -1 // There is nowhere to pass the time.
	}
	rows, cols := len(grid), len(grid[0])
	arrival := make([][]int, rows)
	for row := range arrival {
		arrival[row] = slices.Repeat([]int{math.MaxInt}, cols)
	}
	arrival[0][0] = 0
	pending := &minHeap{{0, 0, 0}}
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		time, row, col := top.time, top.row, top.col
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			wait := max(grid[r][c]-(time+1), 0)
			// Stepping back and forth takes two seconds.
			if then := time + 1 + wait + wait%2; then < arrival[r][c] {
				arrival[r][c] = then
				heap.Push(pending, entry{then, r, c})
			}
		}
	}
	return arrival[rows-1][cols-1]
}
