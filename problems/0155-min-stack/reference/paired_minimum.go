// An entry is a value, and the minimum of that value and all below it.
type entry struct{ val, least int }

type MinStack struct {
	entries []entry
}

func Constructor() MinStack {
	return MinStack{}
}

func (s *MinStack) Push(val int) {
	least := val
	if len(s.entries) > 0 {
		least = min(val, s.GetMin())
	}
	s.entries = append(s.entries, entry{val, least})
}

func (s *MinStack) Pop() {
	s.entries = s.entries[:len(s.entries)-1]
}

func (s *MinStack) Top() int {
	return s.entries[len(s.entries)-1].val
}

func (s *MinStack) GetMin() int {
	return s.entries[len(s.entries)-1].least
}
