// A heap of what is left of each list, with the least first value on top.
type fronts [][]int

func (f fronts) Len() int           { return len(f) }
func (f fronts) Less(i, j int) bool { return f[i][0] < f[j][0] }
func (f fronts) Swap(i, j int)      { f[i], f[j] = f[j], f[i] }
func (f fronts) Push(any)           {} // The number of lists never changes.
func (f fronts) Pop() any           { return nil }

func smallestRange(nums [][]int) []int {
	lists, high := fronts(nums), nums[0][0]
	for _, values := range nums {
		high = max(high, values[0])
	}
	heap.Init(lists)
	best := []int{lists[0][0], high}
	for len(lists[0]) > 1 { // Once a list runs out, no later range can include it.
		lists[0] = lists[0][1:]
		high = max(high, lists[0][0])
		heap.Fix(lists, 0)
		if low := lists[0][0]; high-low < best[1]-best[0] {
			best = []int{low, high}
		}
	}
	return best
}
