func topKFrequent(nums []int, k int) []int {
	counts := map[int]int{}
	for _, number := range nums {
		counts[number]++
	}
	// buckets[c] lists the numbers that occur exactly c times.
	buckets := make([][]int, len(nums)+1)
	for number, count := range counts {
		buckets[count] = append(buckets[count], number)
	}
	top := []int{}
	// There is no tie for the last place, so whole buckets add up to exactly k.
	for count := len(nums); len(top) < k; count-- {
		top = append(top, buckets[count]...)
	}
	return top
}
