type HitCounter struct {
	hits []int
}

func Constructor() HitCounter {
	return HitCounter{}
}

func (c *HitCounter) Hit(timestamp int) {
	c.hits = append(c.hits, timestamp)
}

func (c *HitCounter) GetHits(timestamp int) int {
	for len(c.hits) > 0 && c.hits[0] <= timestamp-300 { // The oldest expire first.
		c.hits = c.hits[1:]
	}
	return len(c.hits)
}
