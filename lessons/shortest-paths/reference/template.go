type route struct{ cost, node int }
type routeHeap []route

func (h routeHeap) Len() int           { return len(h) }
func (h routeHeap) Less(i, j int) bool { return h[i].cost < h[j].cost }
func (h routeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *routeHeap) Push(item any)     { *h = append(*h, item.(route)) }
func (h *routeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func cheapest(n int, edges [][]int) []int {
	roads, best := make([][][]int, n), make([]int, n)
	for _, edge := range edges {
		roads[edge[0]] = append(roads[edge[0]], edge)
	}
	for node := range best {
		best[node] = -1
	}
	routes := &routeHeap{{0, 0}}
	for routes.Len() > 0 {
		top := heap.Pop(routes).(route)
		if best[top.node] >= 0 {
			continue // A route that was no dearer has settled it.
		}
		best[top.node] = top.cost
		for _, road := range roads[top.node] {
			heap.Push(routes, route{top.cost + road[2], road[1]})
		}
	}
	return best
}
