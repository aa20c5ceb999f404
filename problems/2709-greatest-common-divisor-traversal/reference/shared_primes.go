func canTraverseAllPairs(nums []int) bool {
	parent, groups := make([]int, len(nums)), len(nums)
	find := func(i int) int {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	first := map[int]int{} // The first index that had each prime.
	for i, rest := range nums {
		parent[i] = i
		for prime := 2; rest > 1; prime++ {
			if prime*prime > rest {
				prime = rest // What is left is a prime.
			}
			for ; rest%prime == 0; rest /= prime {
				if other, ok := first[prime]; !ok {
					first[prime] = i
				} else if a, b := find(i), find(other); a != b {
					parent[a] = b
					groups--
				}
			}
		}
	}
	return groups == 1
}
