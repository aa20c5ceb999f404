func fractionToDecimal(numerator int, denominator int) string {
	var text []byte
	if numerator*denominator < 0 {
		text = append(text, '-')
	}
	top, below := max(numerator, -numerator), max(denominator, -denominator)
	text = fmt.Append(text, top/below)
	if top%below != 0 {
		text = append(text, '.')
	}
	position := map[int]int{} // Where each remainder's digit was written.
	for remainder := top % below; remainder != 0; remainder = remainder * 10 % below {
		if start, ok := position[remainder]; ok {
			return fmt.Sprintf("%s(%s)", text[:start], text[start:])
		}
		position[remainder] = len(text)
		text = append(text, byte('0'+remainder*10/below))
	}
	return string(text)
}
