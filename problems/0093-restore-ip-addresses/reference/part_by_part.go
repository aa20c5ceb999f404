func restoreIpAddresses(s string) []string {
	var found []string
	var extend func(rest string, parts []string)
	extend = func(rest string, parts []string) {
		if len(parts) == 4 {
			if rest == "" {
				found = append(found, strings.Join(parts, "."))
			}
			return
		}
		for size := 1; size <= min(3, len(rest)); size++ {
			if value, _ := strconv.Atoi(rest[:size]); value > 255 || (size > 1 && rest[0] == '0') {
				break // A longer part would be no better.
			}
			extend(rest[size:], append(parts, rest[:size]))
		}
	}
	extend(s, nil)
	return found
}
