var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ distance, row, col int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].distance < h[j].distance }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func shortestDistance(maze [][]int, start []int, destination []int) int {
	rows, cols := len(maze), len(maze[0])
	isEmpty := func(r, c int) bool {
		return r >= 0 && r < rows && c >= 0 && c < cols && maze[r][c] == 0
	}
	done := make([][]bool, rows)
	for row := range done {
		done[row] = make([]bool, cols)
	}
	pending := &minHeap{{0, start[0], start[1]}}
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		distance, row, col := top.distance, top.row, top.col
		if row == destination[0] && col == destination[1] {
			return distance
		}
		if done[row][col] {
			continue // A place is final only when it leaves the heap.
		}
		done[row][col] = true
		for _, d := range directions {
			r, c, total := row, col, distance
			for isEmpty(r+d[0], c+d[1]) {
				r, c, total = r+d[0], c+d[1], total+1
			}
			if !done[r][c] {
				heap.Push(pending, entry{total, r, c})
			}
		}
	}
	return -1
}
