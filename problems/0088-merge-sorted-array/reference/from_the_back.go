func merge(nums1 []int, m int, nums2 []int, n int) {
	for n > 0 { // After that, the rest of nums1 is already in place.
		if m > 0 && nums1[m-1] > nums2[n-1] {
			nums1[m+n-1] = nums1[m-1]
			m--
		} else {
			nums1[m+n-1] = nums2[n-1]
			n--
		}
	}
}
