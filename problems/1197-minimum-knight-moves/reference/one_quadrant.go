func minKnightMoves(x int, y int) int {
	jumps := [][2]int{{1, 2}, {2, 1}, {-1, 2}, {-2, 1}, {1, -2}, {2, -1}, {-1, -2}, {-2, -1}}
	goal := [2]int{max(x, -x), max(y, -y)} // The board is symmetric.
	moves := map[[2]int]int{{0, 0}: 0}
	for queue := [][2]int{{0, 0}}; queue[0] != goal; queue = queue[1:] {
		for _, jump := range jumps {
			next := [2]int{queue[0][0] + jump[0], queue[0][1] + jump[1]}
			isNear := min(next[0], next[1]) >= -2 && next[0] <= goal[0]+2 && next[1] <= goal[1]+2
			if _, seen := moves[next]; isNear && !seen {
				moves[next] = moves[queue[0]] + 1
				queue = append(queue, next)
			}
		}
	}
	return moves[goal]
}
