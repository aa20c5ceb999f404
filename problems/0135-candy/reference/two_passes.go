func candy(ratings []int) int {
	sweets := make([]int, len(ratings))
	for at := range ratings {
		sweets[at] = 1
		if at > 0 && ratings[at] > ratings[at-1] {
			sweets[at] = sweets[at-1] + 1
		}
	}
	for at := len(ratings) - 2; at >= 0; at-- {
		if ratings[at] > ratings[at+1] {
			sweets[at] = max(sweets[at], sweets[at+1]+1) // Keep what the left side needs.
		}
	}
	total := 0
	for _, count := range sweets {
		total += count
	}
	return total
}
