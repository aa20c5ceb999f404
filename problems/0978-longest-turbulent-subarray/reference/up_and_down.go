func maxTurbulenceSize(arr []int) int {
	up, down, longest := 1, 1, 1 // The longest runs that end here with a rise, and with a fall.
	for i := 1; i < len(arr); i++ {
		switch {
		case arr[i] > arr[i-1]:
			up, down = down+1, 1
		case arr[i] < arr[i-1]:
			up, down = 1, up+1
		default:
			up, down = 1, 1
		}
		longest = max(longest, up, down)
	}
	return longest
}
