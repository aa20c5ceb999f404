// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

type SmallestInfiniteSet struct {
	untouched int // Every number from here on is present.
	returned  *minHeap
	inHeap    map[int]bool
}

func Constructor() SmallestInfiniteSet {
	return SmallestInfiniteSet{1, &minHeap{}, map[int]bool{}}
}

func (this *SmallestInfiniteSet) PopSmallest() int {
	if this.returned.Len() > 0 {
		number := heap.Pop(this.returned).(int)
		delete(this.inHeap, number)
		return number
	}
	this.untouched++
	return this.untouched - 1
}

func (this *SmallestInfiniteSet) AddBack(num int) {
	if num < this.untouched && !this.inHeap[num] {
		heap.Push(this.returned, num)
		this.inHeap[num] = true
	}
}
