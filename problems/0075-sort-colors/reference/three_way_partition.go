func sortColors(nums []int) {
	low, i, high := 0, 0, len(nums)-1
	for i <= high {
		switch nums[i] {
		case 0:
			nums[low], nums[i] = nums[i], nums[low]
			low++
			i++
		case 2: // The value that comes back is unread, so i stays.
			nums[high], nums[i] = nums[i], nums[high]
			high--
		default:
			i++
		}
	}
}
