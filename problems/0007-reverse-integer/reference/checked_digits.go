func reverse(x int) int {
	result := 0
	for x != 0 {
		if result > math.MaxInt32/10 || result < math.MinInt32/10 {
			return 0 // One more digit would overflow.
		}
		result = result*10 + x%10 // A negative x gives negative digits.
		x /= 10
	}
	return result
}
