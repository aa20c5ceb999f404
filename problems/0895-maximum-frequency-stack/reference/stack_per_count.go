type FreqStack struct {
	counts map[int]int
	levels [][]int // Level k holds each value's copy number k + 1.
}

func Constructor() FreqStack {
	return FreqStack{counts: map[int]int{}}
}

func (s *FreqStack) Push(val int) {
	level := s.counts[val]
	if level == len(s.levels) {
		s.levels = append(s.levels, nil)
	}
	s.levels[level] = append(s.levels[level], val)
	s.counts[val]++
}

func (s *FreqStack) Pop() int {
	last := len(s.levels) - 1
	top := len(s.levels[last]) - 1
	val := s.levels[last][top]
	s.levels[last] = s.levels[last][:top]
	s.counts[val]--
	if top == 0 {
		s.levels = s.levels[:last]
	}
	return val
}
