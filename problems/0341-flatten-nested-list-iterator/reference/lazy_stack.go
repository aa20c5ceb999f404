type NestedIterator struct {
	stack []*NestedInteger // The next item is on top.
}

func Constructor(nestedList []*NestedInteger) *NestedIterator {
	stack := slices.Clone(nestedList)
	slices.Reverse(stack)
	return &NestedIterator{stack}
}

func (it *NestedIterator) pop() *NestedInteger {
	top := it.stack[len(it.stack)-1]
	it.stack = it.stack[:len(it.stack)-1]
	return top
}

func (it *NestedIterator) Next() int {
	it.HasNext()
	return it.pop().GetInteger()
}

func (it *NestedIterator) HasNext() bool {
	for len(it.stack) > 0 && !it.stack[len(it.stack)-1].IsInteger() {
		for _, item := range slices.Backward(it.pop().GetList()) {
			it.stack = append(it.stack, item)
		}
	}
	return len(it.stack) > 0
}
