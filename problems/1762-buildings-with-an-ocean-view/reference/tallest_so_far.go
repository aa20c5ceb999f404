func findBuildings(heights []int) []int {
	var views []int
	tallest := 0 // Of the buildings to the right.
	for i, height := range slices.Backward(heights) {
		if height > tallest {
			views, tallest = append(views, i), height
		}
	}
	slices.Reverse(views)
	return views
}
