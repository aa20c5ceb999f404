func minEnd(n int, x int) int64 {
	result := x
	for count, bit := n-1, 1; count > 0; bit <<= 1 {
		if x&bit == 0 { // A free place takes the count's lowest bit.
			result |= bit * (count & 1)
			count >>= 1
		}
	}
	return int64(result)
}
