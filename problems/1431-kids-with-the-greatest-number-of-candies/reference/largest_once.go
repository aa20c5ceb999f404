func kidsWithCandies(candies []int, extraCandies int) []bool {
	most := slices.Max(candies)
	answers := make([]bool, len(candies))
	for i, count := range candies {
		answers[i] = count+extraCandies >= most // A tie counts.
	}
	return answers
}
