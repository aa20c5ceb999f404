func depthSum(nestedList []*NestedInteger) int {
	return total(nestedList, 1) // The outer list counts as a level.
}

func total(items []*NestedInteger, depth int) int {
	result := 0
	for _, item := range items {
		if item.IsInteger() {
			result += item.GetInteger() * depth
		} else {
			result += total(item.GetList(), depth+1)
		}
	}
	return result
}
