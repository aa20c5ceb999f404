type WordDictionary struct {
	children map[byte]*WordDictionary
	endsWord bool
}

func Constructor() WordDictionary {
	return WordDictionary{children: map[byte]*WordDictionary{}}
}

func (this *WordDictionary) AddWord(word string) {
	node := this
	for _, letter := range []byte(word) {
		if node.children[letter] == nil {
			child := Constructor()
			node.children[letter] = &child
		}
		node = node.children[letter]
	}
	node.endsWord = true
}

// Search recurses on the rest of the pattern, since slicing a string copies nothing.
func (this *WordDictionary) Search(word string) bool {
	if word == "" {
		return this.endsWord
	}
	if word[0] != '.' {
		child := this.children[word[0]]
		return child != nil && child.Search(word[1:])
	}
	for _, child := range this.children {
		if child.Search(word[1:]) {
			return true
		}
	}
	return false
}
