func minMutation(startGene string, endGene string, bank []string) int {
	unused := map[string]bool{}
	for _, gene := range bank {
		unused[gene] = true
	}
	queue := []string{startGene}
	for mutations := 0; len(queue) > 0; mutations++ {
		for range len(queue) {
			gene := queue[0]
			queue = queue[1:]
			if gene == endGene {
				return mutations
			}
			for i := range gene {
				for _, letter := range "ACGT" {
					if mutant := gene[:i] + string(letter) + gene[i+1:]; unused[mutant] {
						delete(unused, mutant) // Now, so that it is queued only once.
						queue = append(queue, mutant)
					}
				}
			}
		}
	}
	return -1
}
