func convertToTitle(columnNumber int) string {
	var letters []byte
	for ; columnNumber > 0; columnNumber /= 26 {
		columnNumber-- // There is no digit for zero.
		letters = append(letters, byte('A'+columnNumber%26))
	}
	slices.Reverse(letters)
	return string(letters)
}
