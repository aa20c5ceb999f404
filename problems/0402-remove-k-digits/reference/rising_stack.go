func removeKdigits(num string, k int) string {
	var kept []rune
	for _, digit := range num {
		for ; k > 0 && len(kept) > 0 && kept[len(kept)-1] > digit; k-- {
			kept = kept[:len(kept)-1] // A smaller digit takes an earlier place.
		}
		kept = append(kept, digit)
	}
	if result := strings.TrimLeft(string(kept[:len(kept)-k]), "0"); result != "" {
		return result
	}
	return "0"
}
