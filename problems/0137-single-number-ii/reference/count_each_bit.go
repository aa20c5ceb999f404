func singleNumber(nums []int) int {
	var lone int32 // In an int32, bit 31 is the sign.
	for bit := range 32 {
		count := 0
		for _, number := range nums {
			count += (number >> bit) & 1
		}
		lone |= int32(count%3) << bit // The triples leave no remainder.
	}
	return int(lone)
}
