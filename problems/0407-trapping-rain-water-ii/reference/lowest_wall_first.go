var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

type entry struct{ level, row, col int }
type minHeap []entry

func (h minHeap) Len() int           { return len(h) }
func (h minHeap) Less(i, j int) bool { return h[i].level < h[j].level }
func (h minHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *minHeap) Push(item any)     { *h = append(*h, item.(entry)) }
func (h *minHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func trapRainWater(heightMap [][]int) int {
	rows, cols := len(heightMap), len(heightMap[0])
	seen := make([][]bool, rows)
	for row := range seen {
		seen[row] = make([]bool, cols)
	}
	pending := &minHeap{}
	for row := range rows {
		for col := range cols {
			if row == 0 || row == rows-1 || col == 0 || col == cols-1 {
				seen[row][col] = true
				heap.Push(pending, entry{heightMap[row][col], row, col})
			}
		}
	}

	volume := 0
	for pending.Len() > 0 {
		top := heap.Pop(pending).(entry)
		level, row, col := top.level, top.row, top.col
		for _, d := range directions {
			r, c := row+d[0], col+d[1]
			if r < 0 || r >= rows || c < 0 || c >= cols {
				continue
			}
			if seen[r][c] {
				continue
			}
			seen[r][c] = true
			surface := max(level, heightMap[r][c]) // Its water is part of the wall too.
			volume += surface - heightMap[r][c]
			heap.Push(pending, entry{surface, r, c})
		}
	}
	return volume
}
