func cycleStart(links []int) int {
	slow, fast := links[0], links[links[0]]
	for slow != fast {
		slow, fast = links[slow], links[links[fast]]
	}
	fast = 0 // At one speed, they now meet where the cycle starts.
	for slow != fast {
		slow, fast = links[slow], links[fast]
	}
	return slow
}
