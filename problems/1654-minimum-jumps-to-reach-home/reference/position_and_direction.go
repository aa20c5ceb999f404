func minimumJumps(forbidden []int, a int, b int, x int) int {
	limit := max(x, slices.Max(forbidden)) + a + b
	// Forbidden or queued states. The second index is 1 after a backward jump.
	closed := make([][2]bool, limit+1)
	for _, at := range forbidden {
		closed[at] = [2]bool{true, true}
	}
	closed[0][0] = true
	queue := [][3]int{{0, 0, 0}}
	for len(queue) > 0 {
		position, cameBack, jumps := queue[0][0], queue[0][1], queue[0][2]
		queue = queue[1:]
		if position == x {
			return jumps
		}
		if ahead := position + a; ahead <= limit && !closed[ahead][0] {
			closed[ahead][0] = true
			queue = append(queue, [3]int{ahead, 0, jumps + 1})
		}
		if behind := position - b; cameBack == 0 && behind >= 0 && !closed[behind][1] {
			closed[behind][1] = true
			queue = append(queue, [3]int{behind, 1, jumps + 1})
		}
	}
	return -1
}
