func calPoints(operations []string) int {
	var scores []int
	for _, operation := range operations {
		n := len(scores)
		switch operation {
		case "+":
			scores = append(scores, scores[n-1]+scores[n-2]) // Both stay in the record.
		case "D":
			scores = append(scores, 2*scores[n-1])
		case "C":
			scores = scores[:n-1]
		default:
			score, _ := strconv.Atoi(operation)
			scores = append(scores, score)
		}
	}
	total := 0
	for _, score := range scores {
		total += score
	}
	return total
}
