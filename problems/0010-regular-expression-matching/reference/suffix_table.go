func isMatch(s string, p string) bool {
	m, n := len(s), len(p)
	// matches[i][j] says whether the text from i matches the pattern from j.
	matches := make([][]bool, m+1)
	for i := range matches {
		matches[i] = make([]bool, n+1)
	}
	matches[m][n] = true
	for i := m; i >= 0; i-- {
		for j := n - 1; j >= 0; j-- {
			takesLetter := i < m && (p[j] == '.' || p[j] == s[i])
			if j+1 < n && p[j+1] == '*' {
				// Skip the starred item, or let it take one letter and stay available.
				matches[i][j] = matches[i][j+2] || (takesLetter && matches[i+1][j])
			} else {
				matches[i][j] = takesLetter && matches[i+1][j+1]
			}
		}
	}
	return matches[0][0]
}
