type WindowSum struct {
	size   int
	recent []int
	sum    int // Always the sum of `recent`.
}

func Constructor(size int) WindowSum { return WindowSum{size: size} }

func (w *WindowSum) Add(value int) {
	w.recent = append(w.recent, value)
	w.sum += value
	if len(w.recent) > w.size {
		w.sum -= w.recent[0]
		w.recent = w.recent[1:]
	}
}

func (w *WindowSum) Total() int { return w.sum }
