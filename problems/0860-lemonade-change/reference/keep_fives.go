func lemonadeChange(bills []int) bool {
	fives, tens := 0, 0
	for _, bill := range bills {
		switch {
		case bill == 5:
			fives++
		case bill == 10:
			fives, tens = fives-1, tens+1
		case tens > 0: // A ten is of use for nothing else.
			fives, tens = fives-1, tens-1
		default:
			fives -= 3
		}
		if fives < 0 {
			return false
		}
	}
	return true
}
