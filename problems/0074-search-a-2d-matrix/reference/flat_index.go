func searchMatrix(matrix [][]int, target int) bool {
	columns := len(matrix[0])
	low, high := 0, len(matrix)*columns // high is one past the last candidate.
	for low < high {
		middle := low + (high-low)/2
		value := matrix[middle/columns][middle%columns]
		if value == target {
			return true
		}
		if value < target {
			low = middle + 1
		} else {
			high = middle
		}
	}
	return false
}
