func checkValidString(s string) bool {
	fewest, most := 0, 0 // How many brackets could be open.
	for _, symbol := range s {
		switch symbol {
		case '(':
			fewest, most = fewest+1, most+1
		case ')':
			fewest, most = fewest-1, most-1
		default:
			fewest, most = fewest-1, most+1
		}
		if most < 0 {
			return false
		}
		fewest = max(fewest, 0) // Drop the readings that close too much.
	}
	return fewest == 0
}
