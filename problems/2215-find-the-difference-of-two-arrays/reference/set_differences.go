func findDifference(nums1 []int, nums2 []int) [][]int {
	// A set drops the repeats, and makes each look-up quick.
	first, second := map[int]bool{}, map[int]bool{}
	for _, value := range nums1 {
		first[value] = true
	}
	for _, value := range nums2 {
		second[value] = true
	}
	return [][]int{difference(first, second), difference(second, first)}
}

func difference(these, those map[int]bool) []int {
	only := []int{}
	for value := range these {
		if !those[value] {
			only = append(only, value)
		}
	}
	return only
}
