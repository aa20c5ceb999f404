func twoSum(nums []int, target int) []int {
	passed := map[int]int{}
	for at, number := range nums {
		// Look up before inserting, so that a position cannot pair with itself.
		if partner, ok := passed[target-number]; ok {
			return []int{partner, at}
		}
		passed[number] = at
	}
	return nil
}
