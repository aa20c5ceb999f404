func largestRectangleArea(heights []int) int {
	rising := []int{}
	best := 0
	// A last bar of height 0 pops every bar that is left.
	heights = append(heights, 0)
	for right, height := range heights {
		for len(rising) > 0 && heights[rising[len(rising)-1]] >= height {
			top := rising[len(rising)-1]
			rising = rising[:len(rising)-1]
			// The bar underneath is the nearest lower one on the left.
			left := 0
			if len(rising) > 0 {
				left = rising[len(rising)-1] + 1
			}
			best = max(best, heights[top]*(right-left))
		}
		rising = append(rising, right)
	}
	return best
}
