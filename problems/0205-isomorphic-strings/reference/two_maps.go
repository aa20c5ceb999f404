func isIsomorphic(s string, t string) bool {
	// Arrays serve as the maps, with 0 for a character that has no partner yet.
	var forwards, backwards [128]byte
	for i := range len(s) {
		a, b := s[i], t[i]
		if forwards[a] == 0 && backwards[b] == 0 {
			forwards[a], backwards[b] = b, a
		} else if forwards[a] != b {
			return false
		}
	}
	return true
}
