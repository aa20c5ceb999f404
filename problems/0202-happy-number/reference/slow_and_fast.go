func isHappy(n int) bool {
	slow, fast := n, step(n)
	for slow != fast { // They meet in the loop that the sequence ends in.
		slow, fast = step(slow), step(step(fast))
	}
	return slow == 1
}

func step(number int) int {
	total := 0
	for ; number > 0; number /= 10 {
		digit := number % 10
		total += digit * digit
	}
	return total
}
