func minAddToMakeValid(s string) int {
	opened, added := 0, 0
	for _, bracket := range s {
		switch {
		case bracket == '(':
			opened++
		case opened > 0:
			opened--
		default:
			added++ // Nothing later can match this one.
		}
	}
	return added + opened
}
