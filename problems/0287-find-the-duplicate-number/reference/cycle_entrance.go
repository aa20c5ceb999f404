func findDuplicate(nums []int) int {
	slow, fast := nums[0], nums[nums[0]]
	for slow != fast {
		slow, fast = nums[slow], nums[nums[fast]]
	}
	// At equal speeds, a walker from the start and one from the meeting place join at the entrance.
	fromStart := 0
	for fromStart != slow {
		fromStart, slow = nums[fromStart], nums[slow]
	}
	return slow
}
