func canPartition(nums []int) bool {
	total := 0
	for _, number := range nums {
		total += number
	}
	if total%2 == 1 {
		return false
	}
	half := total / 2
	reachable := make([]bool, half+1)
	reachable[0] = true
	for _, number := range nums {
		// Going downwards, the entry that is read does not use this number yet.
		for target := half; target >= number; target-- {
			reachable[target] = reachable[target] || reachable[target-number]
		}
	}
	return reachable[half]
}
