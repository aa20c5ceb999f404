func singleNumber(nums []int) int {
	lone := 0
	for _, number := range nums {
		lone ^= number // A second copy undoes the first.
	}
	return lone
}
