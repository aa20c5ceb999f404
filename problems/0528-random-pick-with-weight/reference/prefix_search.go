type Solution struct {
	ends []int // Index i owns the w[i] tickets just below ends[i].
}

func Constructor(w []int) Solution {
	ends := slices.Clone(w)
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	return Solution{ends}
}

func (s *Solution) PickIndex() int {
	ticket := rand.Intn(s.ends[len(s.ends)-1])
	return sort.SearchInts(s.ends, ticket+1)
}
