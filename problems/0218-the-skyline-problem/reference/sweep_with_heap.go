// A heap of buildings, with the tallest on top.
type tallest [][]int

func (t tallest) Len() int           { return len(t) }
func (t tallest) Less(i, j int) bool { return t[i][2] > t[j][2] }
func (t tallest) Swap(i, j int)      { t[i], t[j] = t[j], t[i] }
func (t *tallest) Push(x any)        { *t = append(*t, x.([]int)) }
func (t *tallest) Pop() any {
	last := (*t)[len(*t)-1]
	*t = (*t)[:len(*t)-1]
	return last
}

func getSkyline(buildings [][]int) [][]int {
	var edges []int
	for _, building := range buildings {
		edges = append(edges, building[:2]...)
	}
	slices.Sort(edges)
	begun := tallest{{0, math.MaxInt, 0}} // The ground never ends.
	var outline [][]int
	for _, x := range edges {
		for ; len(buildings) > 0 && buildings[0][0] <= x; buildings = buildings[1:] {
			heap.Push(&begun, buildings[0])
		}
		for begun[0][1] <= x { // An ended building matters only on top.
			heap.Pop(&begun)
		}
		if len(outline) == 0 || outline[len(outline)-1][1] != begun[0][2] {
			outline = append(outline, []int{x, begun[0][2]})
		}
	}
	return outline
}
