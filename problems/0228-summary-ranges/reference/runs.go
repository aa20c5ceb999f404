func summaryRanges(nums []int) []string {
	ranges := []string{}
	for start := 0; start < len(nums); {
		end := start
		for end+1 < len(nums) && nums[end]+1 == nums[end+1] {
			end++
		}
		run := strconv.Itoa(nums[start])
		if end > start {
			run += "->" + strconv.Itoa(nums[end])
		}
		ranges = append(ranges, run)
		start = end + 1
	}
	return ranges
}
