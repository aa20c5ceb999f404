type entry struct{ key, value, count int }

type LFUCache struct {
	capacity, lowest int
	places           map[int]*list.Element
	groups           map[int]*list.List // The entries that have each count, least recently used first.
}

func Constructor(capacity int) LFUCache {
	return LFUCache{capacity, 0, map[int]*list.Element{}, map[int]*list.List{}}
}

func (c *LFUCache) leave(place *list.Element) entry {
	it := place.Value.(entry)
	c.groups[it.count].Remove(place)
	if c.groups[it.count].Len() == 0 {
		delete(c.groups, it.count)
	}
	delete(c.places, it.key)
	return it
}

func (c *LFUCache) join(it entry) {
	if c.groups[it.count] == nil {
		c.groups[it.count] = list.New()
	}
	c.places[it.key] = c.groups[it.count].PushBack(it)
}

func (c *LFUCache) use(key, value int) {
	count := c.leave(c.places[key]).count
	if count == c.lowest && c.groups[count] == nil {
		c.lowest++ // This key is about to be in the next group.
	}
	c.join(entry{key, value, count + 1})
}

func (c *LFUCache) Get(key int) int {
	if c.places[key] == nil {
		return -1
	}
	value := c.places[key].Value.(entry).value
	c.use(key, value)
	return value
}

func (c *LFUCache) Put(key int, value int) {
	if c.places[key] != nil {
		c.use(key, value)
		return
	}
	if len(c.places) == c.capacity {
		c.leave(c.groups[c.lowest].Front())
	}
	c.join(entry{key, value, 1})
	c.lowest = 1
}
