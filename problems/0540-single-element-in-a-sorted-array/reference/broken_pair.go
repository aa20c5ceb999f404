func singleNonDuplicate(nums []int) int {
	// Pair p is at the indices 2p and 2p+1. Find the first whose halves differ.
	broken := sort.Search(len(nums)/2, func(p int) bool { return nums[2*p] != nums[2*p+1] })
	return nums[2*broken]
}
