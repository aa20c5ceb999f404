type MyStack struct {
	queue []int // Newest first.
}

func Constructor() MyStack {
	return MyStack{}
}

func (s *MyStack) Push(x int) {
	s.queue = append(s.queue, x)
	// Send each older item behind the new one.
	for range len(s.queue) - 1 {
		s.queue = append(s.queue[1:], s.queue[0])
	}
}

func (s *MyStack) Pop() int {
	front := s.queue[0]
	s.queue = s.queue[1:]
	return front
}

func (s *MyStack) Top() int {
	return s.queue[0]
}

func (s *MyStack) Empty() bool {
	return len(s.queue) == 0
}
