func isNStraightHand(hand []int, groupSize int) bool {
	left := map[int]int{}
	for _, card := range hand {
		left[card]++
	}
	slices.Sort(hand)
	for _, first := range hand {
		if left[first] == 0 {
			continue
		}
		// It is the smallest unused card, so it must begin a run.
		for card := first; card < first+groupSize; card++ {
			if left[card] == 0 {
				return false
			}
			left[card]--
		}
	}
	return true
}
