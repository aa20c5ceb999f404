var directions = [4][2]int{{0, 1}, {0, -1}, {1, 0}, {-1, 0}}

func minPushBox(grid [][]byte) int {
	type cell struct{ row, col int }
	type state struct{ player, box cell }
	type visit struct {
		state
		pushes int
	}
	rows, cols := len(grid), len(grid[0])
	isFloor := func(at cell) bool {
		return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols && grid[at.row][at.col] != '#'
	}
	var start state
	for row := range rows {
		for col := range cols {
			if grid[row][col] == 'S' {
				start.player = cell{row, col}
			}
			if grid[row][col] == 'B' {
				start.box = cell{row, col}
			}
		}
	}
	done := map[state]bool{}
	queue := list.New()
	queue.PushBack(visit{start, 0})
	for queue.Len() > 0 {
		now := queue.Remove(queue.Front()).(visit)
		if grid[now.box.row][now.box.col] == 'T' {
			return now.pushes
		}
		if done[now.state] {
			continue // A state is final only when it leaves the deque.
		}
		done[now.state] = true
		for _, d := range directions {
			next := cell{now.player.row + d[0], now.player.col + d[1]}
			beyond := cell{next.row + d[0], next.col + d[1]}
			if next != now.box && isFloor(next) {
				queue.PushFront(visit{state{next, now.box}, now.pushes}) // Walking is free.
			} else if next == now.box && isFloor(beyond) {
				queue.PushBack(visit{state{next, beyond}, now.pushes + 1})
			}
		}
	}
	return -1
}
