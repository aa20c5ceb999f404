func accountsMerge(accounts [][]string) [][]string {
	parent := make([]int, len(accounts))
	find := func(i int) int {
		for parent[i] != i {
			parent[i] = parent[parent[i]] // Halve the path.
			i = parent[i]
		}
		return i
	}
	owner := map[string]int{} // The first account with each email.
	for i, account := range accounts {
		parent[i] = i
		for _, email := range account[1:] {
			if first, ok := owner[email]; ok {
				parent[find(i)] = find(first)
			} else {
				owner[email] = i
			}
		}
	}
	groups := map[int][]string{}
	for email, i := range owner {
		groups[find(i)] = append(groups[find(i)], email)
	}
	var people [][]string
	for root, emails := range groups {
		slices.Sort(emails)
		people = append(people, append([]string{accounts[root][0]}, emails...))
	}
	return people
}
