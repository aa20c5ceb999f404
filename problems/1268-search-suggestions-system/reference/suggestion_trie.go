type trieNode struct {
	children   [26]*trieNode
	firstThree []string
}

func suggestedProducts(products []string, searchWord string) [][]string {
	slices.Sort(products) // So the first three to arrive are the right ones.
	root := &trieNode{}
	for _, name := range products {
		node := root
		for _, letter := range name {
			if node.children[letter-'a'] == nil {
				node.children[letter-'a'] = &trieNode{}
			}
			node = node.children[letter-'a']
			if len(node.firstThree) < 3 {
				node.firstThree = append(node.firstThree, name)
			}
		}
	}

	suggestions := make([][]string, len(searchWord))
	reached := root
	for at, typed := range searchWord {
		reached = reached.children[typed-'a']
		if reached == nil {
			break // The remaining lists stay empty.
		}
		suggestions[at] = reached.firstThree
	}
	return suggestions
}
