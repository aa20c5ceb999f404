func lengthOfLIS(nums []int) int {
	// endings[i] is the lowest value that ends an increasing subsequence of length i + 1.
	endings := []int{}
	for _, number := range nums {
		length, _ := slices.BinarySearch(endings, number)
		if length == len(endings) {
			endings = append(endings, number)
		} else {
			endings[length] = number
		}
	}
	return len(endings)
}
