func subsetXORSum(nums []int) int {
	return total(nums, 0)
}

// total is the sum over every choice from rest, where the earlier choices give xor.
func total(rest []int, xor int) int {
	if len(rest) == 0 {
		return xor
	}
	return total(rest[1:], xor^rest[0]) + total(rest[1:], xor)
}
