func fourSum(nums []int, target int) [][]int {
	slices.Sort(nums)
	n := len(nums)
	var found [][]int
	for a := range n {
		if a > 0 && nums[a] == nums[a-1] {
			continue // This value has had its turn in this position.
		}
		for b := a + 1; b < n; b++ {
			if b > a+1 && nums[b] == nums[b-1] {
				continue
			}
			for left, right := b+1, n-1; left < right; {
				total := nums[a] + nums[b] + nums[left] + nums[right]
				if total > target {
					right--
					continue
				}
				if total == target {
					found = append(found, []int{nums[a], nums[b], nums[left], nums[right]})
				}
				left++
				for left < right && nums[left] == nums[left-1] {
					left++
				}
			}
		}
	}
	return found
}
