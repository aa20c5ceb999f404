func threeSum(nums []int) [][]int {
	slices.Sort(nums)
	triples := [][]int{}
	for first := 0; first < len(nums) && nums[first] <= 0; first++ {
		// The previous copy has already found every triple that starts with this value.
		if first > 0 && nums[first] == nums[first-1] {
			continue
		}
		left, right := first+1, len(nums)-1
		for left < right {
			total := nums[first] + nums[left] + nums[right]
			if total < 0 {
				left++
			} else if total > 0 {
				right--
			} else {
				triples = append(triples, []int{nums[first], nums[left], nums[right]})
				left++
				// The same second value would give the same triple.
				for left < right && nums[left] == nums[left-1] {
					left++
				}
			}
		}
	}
	return triples
}
