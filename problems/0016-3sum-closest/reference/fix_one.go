func threeSumClosest(nums []int, target int) int {
	slices.Sort(nums)
	distance := func(total int) int { return max(total-target, target-total) }
	nearest := nums[0] + nums[1] + nums[2]
	for first := range nums {
		for left, right := first+1, len(nums)-1; left < right; {
			total := nums[first] + nums[left] + nums[right]
			if distance(total) < distance(nearest) {
				nearest = total
			}
			if total < target {
				left++ // Any other partner would make it smaller still.
			} else {
				right--
			}
		}
	}
	return nearest
}
