func successfulPairs(spells []int, potions []int, success int64) []int {
	slices.Sort(potions)
	counts := make([]int, len(spells))
	for i, spell := range spells {
		firstWorking := sort.Search(len(potions), func(j int) bool {
			return int64(spell)*int64(potions[j]) >= success
		})
		counts[i] = len(potions) - firstWorking
	}
	return counts
}
