func canJump(nums []int) bool {
	reach := 0 // Every position up to here can be reached.
	for position, limit := range nums {
		if position > reach {
			return false
		}
		reach = max(reach, position+limit)
	}
	return true
}
