func mergeTriplets(triplets [][]int, target []int) bool {
	merged := make([]int, 3)
	for _, triplet := range triplets {
		if triplet[0] > target[0] || triplet[1] > target[1] || triplet[2] > target[2] {
			continue // A value that is too high never comes down.
		}
		for place, value := range triplet {
			merged[place] = max(merged[place], value)
		}
	}
	return slices.Equal(merged, target)
}
