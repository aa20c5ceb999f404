type trieNode struct {
	children [26]*trieNode
	count    int // How many words pass through this node.
}

func countWithPrefix(words []string, prefix string) int {
	root := &trieNode{}
	for _, word := range words {
		node := root
		for _, letter := range word {
			if node.children[letter-'a'] == nil {
				node.children[letter-'a'] = &trieNode{}
			}
			node = node.children[letter-'a']
			node.count++
		}
	}
	node := root
	for _, letter := range prefix {
		node = node.children[letter-'a']
		if node == nil {
			return 0
		}
	}
	return node.count
}
