func canReach(s string, minJump int, maxJump int) bool {
	reached := make([]bool, len(s))
	reached[0] = true
	sources := 0 // The reached indices from i-maxJump to i-minJump.
	for i := 1; i < len(s); i++ {
		if i >= minJump && reached[i-minJump] {
			sources++
		}
		if i > maxJump && reached[i-maxJump-1] {
			sources--
		}
		reached[i] = s[i] == '0' && sources > 0
	}
	return reached[len(s)-1]
}
