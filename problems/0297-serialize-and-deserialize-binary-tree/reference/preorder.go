type Codec struct{}

func Constructor() Codec {
	return Codec{}
}

func (this *Codec) serialize(root *TreeNode) string {
	var words []string
	var write func(node *TreeNode)
	write = func(node *TreeNode) {
		if node == nil {
			words = append(words, "#")
			return
		}
		words = append(words, strconv.Itoa(node.Val))
		write(node.Left)
		write(node.Right)
	}
	write(root)
	return strings.Join(words, " ")
}

func (this *Codec) deserialize(data string) *TreeNode {
	words := strings.Fields(data)
	var read func() *TreeNode
	read = func() *TreeNode {
		word := words[0]
		words = words[1:] // All the calls share this slice.
		if word == "#" {
			return nil
		}
		value, _ := strconv.Atoi(word)
		node := &TreeNode{Val: value}
		node.Left = read()
		node.Right = read()
		return node
	}
	return read()
}
