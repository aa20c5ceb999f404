func runLengths(nums []int) []int {
	var lengths []int
	for start := 0; start < len(nums); { // One turn deals with one whole group.
		end := start
		for end < len(nums) && nums[end] == nums[start] {
			end++
		}
		lengths = append(lengths, end-start)
		start = end
	}
	return lengths
}
