type nodeHeap []*ListNode

func (h nodeHeap) Len() int           { return len(h) }
func (h nodeHeap) Less(i, j int) bool { return h[i].Val < h[j].Val }
func (h nodeHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *nodeHeap) Push(node any)     { *h = append(*h, node.(*ListNode)) }
func (h *nodeHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

func mergeKLists(lists []*ListNode) *ListNode {
	// The heap holds the first unused node of each list that has one.
	heads := &nodeHeap{}
	for _, node := range lists {
		if node != nil {
			heap.Push(heads, node)
		}
	}
	dummy := &ListNode{}
	tail := dummy
	for heads.Len() > 0 {
		tail.Next = heap.Pop(heads).(*ListNode)
		tail = tail.Next
		if tail.Next != nil {
			heap.Push(heads, tail.Next)
		}
	}
	return dummy.Next
}
