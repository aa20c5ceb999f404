// A removed entry stays until it reaches a top.
type entry struct {
	value, index int
	gone         bool
}

// A heap with the greatest, and then the latest, on top.
type greatest []*entry

func (g greatest) Len() int      { return len(g) }
func (g greatest) Swap(i, j int) { g[i], g[j] = g[j], g[i] }
func (g greatest) Less(i, j int) bool {
	return g[i].value > g[j].value || g[i].value == g[j].value && g[i].index > g[j].index
}
func (g *greatest) Push(x any) { *g = append(*g, x.(*entry)) }
func (g *greatest) Pop() any {
	last := (*g)[len(*g)-1]
	*g = (*g)[:len(*g)-1]
	return last
}

type MaxStack struct {
	stack   []*entry
	byValue greatest
	pushes  int
}

func Constructor() MaxStack {
	return MaxStack{}
}

func (s *MaxStack) Push(x int) {
	s.pushes++
	added := &entry{value: x, index: s.pushes}
	s.stack = append(s.stack, added)
	heap.Push(&s.byValue, added)
}

func (s *MaxStack) Top() int {
	for s.stack[len(s.stack)-1].gone {
		s.stack = s.stack[:len(s.stack)-1]
	}
	return s.stack[len(s.stack)-1].value
}

func (s *MaxStack) Pop() int {
	value := s.Top()
	s.stack[len(s.stack)-1].gone = true
	return value
}

func (s *MaxStack) PeekMax() int {
	for s.byValue[0].gone {
		heap.Pop(&s.byValue)
	}
	return s.byValue[0].value
}

func (s *MaxStack) PopMax() int {
	value := s.PeekMax()
	s.byValue[0].gone = true
	return value
}
