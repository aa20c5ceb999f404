func maxArea(height []int) int {
	left, right, most := 0, len(height)-1, 0
	for left < right {
		most = max(most, (right-left)*min(height[left], height[right]))
		// The shorter wall can do no better with a nearer partner.
		if height[left] < height[right] {
			left++
		} else {
			right--
		}
	}
	return most
}
