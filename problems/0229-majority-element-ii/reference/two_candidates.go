func majorityElement(nums []int) []int {
	first, second, firstVotes, secondVotes := 0, 1, 0, 0
	for _, value := range nums {
		switch {
		case value == first:
			firstVotes++
		case value == second:
			secondVotes++
		case firstVotes == 0:
			first, firstVotes = value, 1
		case secondVotes == 0:
			second, secondVotes = value, 1
		default: // Throw away three different values.
			firstVotes--
			secondVotes--
		}
	}
	var frequent []int
	for _, candidate := range []int{first, second} {
		count := 0
		for _, value := range nums {
			if value == candidate {
				count++
			}
		}
		if 3*count > len(nums) {
			frequent = append(frequent, candidate)
		}
	}
	return frequent
}
