type Trie struct {
	children map[rune]*Trie
	endsWord bool
}

func Constructor() Trie {
	return Trie{children: map[rune]*Trie{}}
}

func (this *Trie) Insert(word string) {
	node := this
	for _, letter := range word {
		if node.children[letter] == nil {
			child := Constructor()
			node.children[letter] = &child
		}
		node = node.children[letter]
	}
	node.endsWord = true
}

func (this *Trie) Search(word string) bool {
	node := this.find(word)
	return node != nil && node.endsWord
}

func (this *Trie) StartsWith(prefix string) bool {
	return this.find(prefix) != nil
}

// find returns the node that the prefix leads to, or nil.
func (this *Trie) find(prefix string) *Trie {
	node := this
	for _, letter := range prefix {
		node = node.children[letter]
		if node == nil {
			return nil
		}
	}
	return node
}
