func sumsTo(total int) [][]int {
	var found [][]int
	var path []int
	var explore func(start, left int)
	explore = func(start, left int) {
		if left == 0 {
			found = append(found, slices.Clone(path))
			return
		}
		for number := start; number <= left; number++ {
			path = append(path, number)    // Choose,
			explore(number+1, left-number) // explore,
			path = path[:len(path)-1]      // and undo.
		}
	}
	explore(1, total)
	return found
}
