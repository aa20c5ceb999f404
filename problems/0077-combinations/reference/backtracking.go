func combine(n int, k int) [][]int {
	found := [][]int{}
	chosen := []int{}
	var extend func(first, needed int)
	extend = func(first, needed int) {
		if needed == 0 {
			found = append(found, slices.Clone(chosen))
			return
		}
		// A number above n - needed + 1 would leave too few after it.
		for number := first; number <= n-needed+1; number++ {
			chosen = append(chosen, number)
			extend(number+1, needed-1)
			chosen = chosen[:len(chosen)-1]
		}
	}
	extend(1, k)
	return found
}
