type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

func (c *Codec) Encode(strs []string) string {
	var packed strings.Builder
	for _, text := range strs {
		packed.WriteString(strconv.Itoa(len(text)) + "#" + text)
	}
	return packed.String()
}

func (c *Codec) Decode(s string) []string {
	strs := []string{}
	for s != "" {
		// Only digits lie before the next mark. The string after it is taken unread.
		digits, after, _ := strings.Cut(s, "#")
		length, _ := strconv.Atoi(digits)
		strs = append(strs, after[:length])
		s = after[length:]
	}
	return strs
}
