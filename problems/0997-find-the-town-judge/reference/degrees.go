func findJudge(n int, trust [][]int) int {
	score := make([]int, n+1) // In-degree minus out-degree.
	for _, pair := range trust {
		score[pair[0]]--
		score[pair[1]]++
	}
	for person := 1; person <= n; person++ {
		if score[person] == n-1 {
			return person
		}
	}
	return -1
}
