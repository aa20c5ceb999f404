func guessNumber(n int) int {
	low, high := 1, n
	for {
		middle := low + (high-low)/2
		switch guess(middle) {
		case 0:
			return middle
		case 1: // The secret is higher.
			low = middle + 1
		default:
			high = middle - 1
		}
	}
}
