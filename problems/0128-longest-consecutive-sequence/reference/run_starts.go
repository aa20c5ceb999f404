func longestConsecutive(nums []int) int {
	present := map[int]bool{}
	for _, number := range nums {
		present[number] = true
	}
	longest := 0
	for start := range present {
		// A number with a predecessor is counted as part of an earlier start's run.
		if present[start-1] {
			continue
		}
		length := 1
		for present[start+length] {
			length++
		}
		longest = max(longest, length)
	}
	return longest
}
