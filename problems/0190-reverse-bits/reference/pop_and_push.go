func reverseBits(n int) int {
	result := 0
	for place := range 32 { // The zeros in front count too.
		bit := (n >> place) & 1
		result = (result << 1) | bit
	}
	return result
}
