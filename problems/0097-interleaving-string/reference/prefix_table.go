func isInterleave(s1 string, s2 string, s3 string) bool {
	m, n := len(s1), len(s2)
	if m+n != len(s3) {
		return false
	}
	reachable := make([]bool, n+1)
	for i := 0; i <= m; i++ {
		for j := 0; j <= n; j++ {
			// Entry j still belongs to row i - 1, while entry j - 1 is already in row i.
			fromA := i > 0 && reachable[j] && s1[i-1] == s3[i+j-1]
			fromB := j > 0 && reachable[j-1] && s2[j-1] == s3[i+j-1]
			reachable[j] = i+j == 0 || fromA || fromB
		}
	}
	return reachable[n]
}
