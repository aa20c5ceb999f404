// The judge provides NestedInteger, with IsInteger() bool, GetInteger() int, GetList() []*NestedInteger,
// SetInteger(int) and Add(NestedInteger).
type NestedInteger struct {
	isInteger bool
	value     int
	items     []*NestedInteger
}

func (n NestedInteger) IsInteger() bool           { return n.isInteger }
func (n NestedInteger) GetInteger() int           { return n.value }
func (n NestedInteger) GetList() []*NestedInteger { return n.items }
func (n *NestedInteger) SetInteger(value int)     { *n = NestedInteger{true, value, nil} }
func (n *NestedInteger) Add(item NestedInteger)   { n.isInteger, n.items = false, append(n.items, &item) }

func (n *NestedInteger) FloodmarkFill(plain any) {
	n.value, n.isInteger = plain.(int)
	items, _ := plain.([]any)
	for _, item := range items {
		inner := NestedInteger{}
		inner.FloodmarkFill(item)
		n.Add(inner)
	}
}
