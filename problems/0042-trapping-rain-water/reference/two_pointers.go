func trap(height []int) int {
	left, right := 0, len(height)-1
	leftWall, rightWall, water := height[left], height[right], 0
	for left < right {
		// The lower wall sets the level on its side, whatever lies in the middle.
		if leftWall < rightWall {
			left++
			leftWall = max(leftWall, height[left])
			water += leftWall - height[left]
		} else {
			right--
			rightWall = max(rightWall, height[right])
			water += rightWall - height[right]
		}
	}
	return water
}
