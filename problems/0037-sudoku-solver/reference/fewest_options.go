func solveSudoku(board [][]byte) {
	var rows, cols, boxes [9]uint // Bit d is set where the digit d is used. A cell is row*9 + col.
	toggle := func(cell int, digit byte) {
		rows[cell/9] ^= 1 << digit
		cols[cell%9] ^= 1 << digit
		boxes[cell/27*3+cell%9/3] ^= 1 << digit
	}
	used := func(cell int) uint { return rows[cell/9] | cols[cell%9] | boxes[cell/27*3+cell%9/3] }
	var solve func() bool
	solve = func() bool {
		best := -1 // The empty cell with the fewest options.
		for cell := range 81 {
			if board[cell/9][cell%9] == '.' && (best < 0 || bits.OnesCount(used(cell)) > bits.OnesCount(used(best))) {
				best = cell
			}
		}
		if best < 0 {
			return true
		}
		for digit := byte(1); digit <= 9; digit++ {
			if used(best)>>digit&1 == 0 {
				board[best/9][best%9] = '0' + digit
				toggle(best, digit)
				if solve() {
					return true
				}
				toggle(best, digit)
			}
		}
		board[best/9][best%9] = '.'
		return false
	}
	for cell := range 81 {
		if given := board[cell/9][cell%9]; given != '.' {
			toggle(cell, given-'0')
		}
	}
	solve()
}
