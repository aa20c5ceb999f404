func longestStrChain(words []string) int {
	slices.SortFunc(words, func(a, b string) int { return len(a) - len(b) })
	chain, longest := map[string]int{}, 0 // The longest chain that ends in each word.
	for _, word := range words {
		for at := range word {
			chain[word] = max(chain[word], 1+chain[word[:at]+word[at+1:]])
		}
		longest = max(longest, chain[word])
	}
	return longest
}
