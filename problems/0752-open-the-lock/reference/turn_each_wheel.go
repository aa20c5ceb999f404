func openLock(deadends []string, target string) int {
	closed := map[string]bool{} // Dead ends, and settings that have been queued.
	for _, setting := range deadends {
		closed[setting] = true
	}
	if closed["0000"] {
		return -1
	}
	closed["0000"] = true
	queue := []string{"0000"}
	for moves := 0; len(queue) > 0; moves++ {
		for range len(queue) {
			setting := queue[0]
			queue = queue[1:]
			if setting == target {
				return moves
			}
			for wheel := range 4 {
				for _, turn := range []byte{1, 9} { // Nine notches up is one notch down.
					digits := []byte(setting)
					digits[wheel] = '0' + (digits[wheel]-'0'+turn)%10
					if turned := string(digits); !closed[turned] {
						closed[turned] = true
						queue = append(queue, turned)
					}
				}
			}
		}
	}
	return -1
}
