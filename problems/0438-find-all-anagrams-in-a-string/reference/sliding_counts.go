func findAnagrams(s string, p string) []int {
	var wanted, window [26]int
	for _, letter := range p {
		wanted[letter-'a']++
	}
	var starts []int
	for right, letter := range s {
		window[letter-'a']++
		if right >= len(p) { // One letter leaves on the left.
			window[s[right-len(p)]-'a']--
		}
		if window == wanted {
			starts = append(starts, right+1-len(p))
		}
	}
	return starts
}
