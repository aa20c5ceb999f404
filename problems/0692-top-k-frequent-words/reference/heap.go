// A heap of words, with the best on top.
type ranking struct {
	sort.StringSlice
	counts map[string]int
}

func (r *ranking) Less(i, j int) bool {
	a, b := r.StringSlice[i], r.StringSlice[j]
	return r.counts[a] > r.counts[b] || r.counts[a] == r.counts[b] && a < b
}
func (r *ranking) Push(word any) { r.StringSlice = append(r.StringSlice, word.(string)) }
func (r *ranking) Pop() any {
	last := r.StringSlice[r.Len()-1]
	r.StringSlice = r.StringSlice[:r.Len()-1]
	return last
}

func topKFrequent(words []string, k int) []string {
	ranked := &ranking{counts: map[string]int{}}
	for _, word := range words {
		if ranked.counts[word]++; ranked.counts[word] == 1 {
			ranked.Push(word)
		}
	}
	heap.Init(ranked)
	best := make([]string, k)
	for i := range best {
		best[i] = heap.Pop(ranked).(string)
	}
	return best
}
