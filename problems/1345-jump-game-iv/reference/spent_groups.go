func minJumps(arr []int) int {
	groups := map[int][]int{}
	for i, value := range arr {
		groups[value] = append(groups[value], i)
	}

	jumps := slices.Repeat([]int{-1}, len(arr))
	jumps[0] = 0
	queue := []int{0}
	for len(queue) > 0 {
		at := queue[0]
		queue = queue[1:]
		for _, to := range append(groups[arr[at]], at-1, at+1) {
			if to >= 0 && to < len(arr) && jumps[to] < 0 {
				jumps[to] = jumps[at] + 1
				queue = append(queue, to)
			}
		}
		delete(groups, arr[at]) // The group is never scanned again.
	}
	return jumps[len(arr)-1]
}
