func maximalRectangle(matrix [][]byte) int {
	heights := make([]int, len(matrix[0])+1) // The last stays 0, and empties the stack.
	largest := 0
	for _, row := range matrix {
		for col, cell := range row {
			if heights[col]++; cell == '0' {
				heights[col] = 0
			}
		}
		stack := []int{-1}
		for col, height := range heights {
			for len(stack) > 1 && heights[stack[len(stack)-1]] >= height {
				top := heights[stack[len(stack)-1]]
				stack = stack[:len(stack)-1]
				largest = max(largest, top*(col-stack[len(stack)-1]-1))
			}
			stack = append(stack, col)
		}
	}
	return largest
}
