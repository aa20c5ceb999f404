func gcdOfStrings(str1 string, str2 string) string {
	if str1+str2 != str2+str1 {
		return "" // No block builds both.
	}
	a, b := len(str1), len(str2)
	for b > 0 { // Euclid's algorithm.
		a, b = b, a%b
	}
	return str1[:a]
}
