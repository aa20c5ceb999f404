func nextGreaterElement(nums1 []int, nums2 []int) []int {
	greater := map[int]int{}
	var waiting []int // These fall from the bottom to the top.
	for _, number := range nums2 {
		for len(waiting) > 0 && waiting[len(waiting)-1] < number {
			greater[waiting[len(waiting)-1]] = number
			waiting = waiting[:len(waiting)-1]
		}
		greater[number] = -1
		waiting = append(waiting, number)
	}
	answers := make([]int, len(nums1))
	for i, number := range nums1 {
		answers[i] = greater[number]
	}
	return answers
}
