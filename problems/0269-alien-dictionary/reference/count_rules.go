func alienOrder(words []string) string {
	inDegree, later := map[byte]int{}, map[byte][]byte{}
	for _, word := range words {
		for i := range word {
			inDegree[word[i]] = 0
		}
	}
	for i := 1; i < len(words); i++ {
		first, second := words[i-1], words[i]
		if len(first) > len(second) && strings.HasPrefix(first, second) {
			return ""
		}
		for j := range min(len(first), len(second)) {
			if a, b := first[j], second[j]; a != b {
				if !slices.Contains(later[a], b) {
					later[a] = append(later[a], b)
					inDegree[b]++
				}
				break // Only the first difference says anything.
			}
		}
	}

	var order []byte // It is its own queue.
	for letter := byte('a'); letter <= 'z'; letter++ {
		if count, occurs := inDegree[letter]; occurs && count == 0 {
			order = append(order, letter)
		}
	}
	for head := 0; head < len(order); head++ {
		for _, following := range later[order[head]] {
			inDegree[following]--
			if inDegree[following] == 0 {
				order = append(order, following)
			}
		}
	}
	if len(order) < len(inDegree) {
		return ""
	}
	return string(order)
}
