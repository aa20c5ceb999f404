func makesquare(matchsticks []int) bool {
	total := 0
	for _, stick := range matchsticks {
		total += stick
	}
	slices.Sort(matchsticks) // They are placed from the end, as long sticks fail soonest.
	sides := make([]int, 4)
	var place func(i int) bool
	place = func(i int) bool {
		if i < 0 {
			return true
		}
		for side, filled := range sides {
			if filled+matchsticks[i] > total/4 || slices.Contains(sides[:side], filled) {
				continue // It is too long, or an equal side has been tried.
			}
			sides[side] += matchsticks[i]
			if place(i - 1) {
				return true
			}
			sides[side] = filled
		}
		return false
	}
	return total%4 == 0 && place(len(matchsticks)-1)
}
