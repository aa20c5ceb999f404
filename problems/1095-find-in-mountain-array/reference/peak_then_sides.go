func findInMountainArray(target int, mountainArr *MountainArray) int {
	n, get := mountainArr.length(), mountainArr.get
	// sort.Search gives the first index at which a test holds, or the count if there is none.
	peak := sort.Search(n-1, func(i int) bool { return get(i) > get(i+1) })
	if at := sort.Search(peak, func(i int) bool { return get(i) >= target }); get(at) == target {
		return at
	}
	if at := peak + sort.Search(n-1-peak, func(i int) bool { return get(peak+i) <= target }); get(at) == target {
		return at
	}
	return -1
}
