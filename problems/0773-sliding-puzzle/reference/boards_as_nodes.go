// The positions beside each one, with 0 1 2 above 3 4 5.
var neighbours = [6][]int{{1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}}

func slidingPuzzle(board [][]int) int {
	start := [6]int(slices.Concat(board...)) // An array, unlike a slice, can be a key.
	seen := map[[6]int]bool{start: true}
	queue := [][6]int{start}
	for moves := 0; len(queue) > 0; moves++ {
		for range len(queue) {
			tiles := queue[0]
			queue = queue[1:]
			if tiles == [6]int{1, 2, 3, 4, 5, 0} {
				return moves
			}
			gap := slices.Index(tiles[:], 0)
			for _, other := range neighbours[gap] {
				slid := tiles
				slid[gap], slid[other] = slid[other], slid[gap]
				if !seen[slid] {
					seen[slid] = true
					queue = append(queue, slid)
				}
			}
		}
	}
	return -1
}
