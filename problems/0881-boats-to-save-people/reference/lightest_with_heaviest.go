func numRescueBoats(people []int, limit int) int {
	slices.Sort(people)
	boats := 0
	// The heaviest leaves on every turn.
	for light, heavy := 0, len(people)-1; light <= heavy; heavy-- {
		if people[light]+people[heavy] <= limit {
			light++
		}
		boats++
	}
	return boats
}
