func minRemoveToMakeValid(s string) string {
	kept := []byte(s)
	var opened []int // The `(`s with no partner yet.
	for i, character := range s {
		switch {
		case character == '(':
			opened = append(opened, i)
		case character == ')' && len(opened) > 0:
			opened = opened[:len(opened)-1]
		case character == ')':
			kept[i] = ' '
		}
	}
	for _, i := range opened {
		kept[i] = ' '
	}
	return strings.ReplaceAll(string(kept), " ", "")
}
