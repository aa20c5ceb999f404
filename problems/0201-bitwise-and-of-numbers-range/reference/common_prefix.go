func rangeBitwiseAnd(left int, right int) int {
	shift := 0
	for left != right { // Drop bits until only the common prefix is left.
		left >>= 1
		right >>= 1
		shift++
	}
	return left << shift
}
