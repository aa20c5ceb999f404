func numDecodings(s string) int {
	// Before each digit, ways counts the prefix so far, and shorter the prefix one digit shorter.
	shorter, ways := 0, 1
	for i, digit := range s {
		alone, paired := 0, 0
		if digit != '0' {
			alone = ways
		}
		if i > 0 && s[i-1:i+1] >= "10" && s[i-1:i+1] <= "26" {
			paired = shorter
		}
		shorter, ways = ways, alone+paired
	}
	return ways
}
