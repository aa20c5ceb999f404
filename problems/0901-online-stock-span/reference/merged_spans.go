type peak struct{ price, span int }

type StockSpanner struct {
	// The prices fall from bottom to top.
	peaks []peak
}

func Constructor() StockSpanner {
	return StockSpanner{}
}

func (s *StockSpanner) Next(price int) int {
	span := 1
	for len(s.peaks) > 0 && s.peaks[len(s.peaks)-1].price <= price {
		span += s.peaks[len(s.peaks)-1].span
		s.peaks = s.peaks[:len(s.peaks)-1]
	}
	s.peaks = append(s.peaks, peak{price, span})
	return span
}
