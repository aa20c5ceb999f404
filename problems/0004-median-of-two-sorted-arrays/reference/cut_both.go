func findMedianSortedArrays(nums1 []int, nums2 []int) float64 {
	// Searching the shorter array keeps the other cut inside its array.
	short, long := nums1, nums2
	if len(short) > len(long) {
		short, long = long, short
	}
	total := len(short) + len(long)
	half := total / 2
	low, high := 0, len(short)
	for low < high {
		taken := (low + high) / 2
		if short[taken] < long[half-taken-1] { // Too few come from short.
			low = taken + 1
		} else {
			high = taken
		}
	}

	i, j := low, half-low // The lower half is short[:i] and long[:j].
	below := max(at(short, i-1), at(long, j-1))
	above := min(at(short, i), at(long, j))
	if total%2 == 1 {
		return above
	}
	return (below + above) / 2
}

// at reads a sorted slice as if it had an infinity beyond each end.
func at(nums []int, index int) float64 {
	if index < 0 {
		return math.Inf(-1)
	}
	if index >= len(nums) {
		return math.Inf(1)
	}
	return float64(nums[index])
}
