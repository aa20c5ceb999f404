func exclusiveTime(n int, logs []string) []int {
	spent, last := make([]int, n), 0
	var stack []int
	for _, log := range logs {
		parts := strings.Split(log, ":")
		function, _ := strconv.Atoi(parts[0])
		moment, _ := strconv.Atoi(parts[2])
		if parts[1] == "start" {
			if len(stack) > 0 {
				spent[stack[len(stack)-1]] += moment - last
			}
			stack, last = append(stack, function), moment
		} else {
			spent[function] += moment + 1 - last // An end includes its own unit.
			stack, last = stack[:len(stack)-1], moment+1
		}
	}
	return spent
}
