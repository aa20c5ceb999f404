func permute(nums []int) [][]int {
	found := [][]int{}
	order := []int{}
	used := make([]bool, len(nums))
	var extend func()
	extend = func() {
		if len(order) == len(nums) {
			found = append(found, slices.Clone(order))
		}
		for index, number := range nums {
			if !used[index] {
				used[index] = true
				order = append(order, number)
				extend()
				// Undo both changes, so that the number is free for a later position.
				order = order[:len(order)-1]
				used[index] = false
			}
		}
	}
	extend()
	return found
}
