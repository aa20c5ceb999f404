func tribonacci(n int) int {
	if n == 0 {
		return 0
	}
	// c starts as term 2, which is also the answer for term 1.
	a, b, c := 0, 1, 1
	for i := 2; i < n; i++ {
		a, b, c = b, c, a+b+c
	}
	return c
}
