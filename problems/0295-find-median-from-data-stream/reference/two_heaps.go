// The embedded slice supplies Len, Less and Swap.
type minHeap struct{ sort.IntSlice }

func (h *minHeap) Push(value any) { h.IntSlice = append(h.IntSlice, value.(int)) }

func (h *minHeap) Pop() any {
	last := h.IntSlice[h.Len()-1]
	h.IntSlice = h.IntSlice[:h.Len()-1]
	return last
}

type MedianFinder struct {
	lower *minHeap // Negated, so that the largest is on top.
	upper *minHeap
}

func Constructor() MedianFinder {
	return MedianFinder{&minHeap{}, &minHeap{}}
}

func (this *MedianFinder) AddNum(num int) {
	lower, upper := this.lower, this.upper
	if lower.Len() == 0 || num <= -lower.IntSlice[0] {
		heap.Push(lower, -num)
	} else {
		heap.Push(upper, num)
	}
	// lower has as many numbers as upper, or one more.
	if lower.Len() > upper.Len()+1 {
		heap.Push(upper, -heap.Pop(lower).(int))
	} else if upper.Len() > lower.Len() {
		heap.Push(lower, -heap.Pop(upper).(int))
	}
}

func (this *MedianFinder) FindMedian() float64 {
	below := -this.lower.IntSlice[0]
	if this.lower.Len() > this.upper.Len() {
		return float64(below)
	}
	return float64(below+this.upper.IntSlice[0]) / 2
}
