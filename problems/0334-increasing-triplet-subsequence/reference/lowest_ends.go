func increasingTriplet(nums []int) bool {
	lowest := math.MaxInt
	lowestSecond := math.MaxInt // The lowest that has a smaller one before it.
	for _, number := range nums {
		switch {
		case number <= lowest:
			lowest = number
		case number <= lowestSecond:
			lowestSecond = number
		default:
			return true
		}
	}
	return false
}
