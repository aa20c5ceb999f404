type RecentCounter struct {
	recent []int
}

func Constructor() RecentCounter {
	return RecentCounter{}
}

func (c *RecentCounter) Ping(t int) int {
	c.recent = append(c.recent, t)
	// The queue cannot run empty, because t itself is recent.
	for c.recent[0] < t-3000 {
		c.recent = c.recent[1:]
	}
	return len(c.recent)
}
