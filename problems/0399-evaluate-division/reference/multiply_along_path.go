type ratio struct {
	name  string
	value float64
}

func calcEquation(equations [][]string, values []float64, queries [][]string) []float64 {
	edges := map[string][]ratio{}
	for i, pair := range equations {
		top, bottom := pair[0], pair[1]
		edges[top] = append(edges[top], ratio{bottom, values[i]})
		edges[bottom] = append(edges[bottom], ratio{top, 1 / values[i]})
	}
	var answers []float64
	for _, query := range queries {
		answers = append(answers, divide(edges, query[0], query[1]))
	}
	return answers
}

func divide(edges map[string][]ratio, top, bottom string) float64 {
	if len(edges[top]) == 0 {
		return -1
	}
	seen, stack := map[string]bool{top: true}, []ratio{{top, 1}}
	for len(stack) > 0 {
		here := stack[len(stack)-1] // Its value is top / name.
		stack = stack[:len(stack)-1]
		if here.name == bottom {
			return here.value
		}
		for _, edge := range edges[here.name] {
			if !seen[edge.name] {
				seen[edge.name] = true
				stack = append(stack, ratio{edge.name, here.value * edge.value})
			}
		}
	}
	return -1
}
