func intersection(nums1 []int, nums2 []int) []int {
	waiting := map[int]bool{}
	for _, number := range nums1 {
		waiting[number] = true
	}
	var common []int
	for _, number := range nums2 {
		if waiting[number] {
			delete(waiting, number) // So it is reported only once.
			common = append(common, number)
		}
	}
	return common
}
