func largestNumber(nums []int) string {
	words := make([]string, len(nums))
	for i, number := range nums {
		words[i] = strconv.Itoa(number)
	}
	// The greater joining goes first.
	slices.SortFunc(words, func(a, b string) int { return strings.Compare(b+a, a+b) })
	if words[0] == "0" {
		return "0"
	}
	return strings.Join(words, "")
}
