type trieNode struct {
	children map[byte]*trieNode
	word     string // The word that ends here, until it is found.
}

func findWords(board [][]byte, words []string) []string {
	root := &trieNode{children: map[byte]*trieNode{}}
	for _, word := range words {
		node := root
		for _, letter := range []byte(word) {
			if node.children[letter] == nil {
				node.children[letter] = &trieNode{children: map[byte]*trieNode{}}
			}
			node = node.children[letter]
		}
		node.word = word
	}

	found := []string{}
	var walk func(r, c int, parent *trieNode)
	walk = func(r, c int, parent *trieNode) {
		if r < 0 || r == len(board) || c < 0 || c == len(board[0]) {
			return
		}
		letter := board[r][c]
		node := parent.children[letter]
		if node == nil {
			return
		}
		if node.word != "" {
			found = append(found, node.word)
			node.word = ""
		}
		board[r][c] = '#' // In use on this path.
		walk(r+1, c, node)
		walk(r-1, c, node)
		walk(r, c+1, node)
		walk(r, c-1, node)
		board[r][c] = letter
		if len(node.children) == 0 {
			delete(parent.children, letter) // Nothing is left to find here.
		}
	}
	for r := range board {
		for c := range board[r] {
			walk(r, c, root)
		}
	}
	return found
}
