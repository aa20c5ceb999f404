type cacheEntry struct {
	key, value   int
	older, newer *cacheEntry
}

type LRUCache struct {
	capacity int
	entries  map[int]*cacheEntry
	// The dummy closes the ring: the oldest entry comes after it, and the newest before it.
	dummy *cacheEntry
}

func Constructor(capacity int) LRUCache {
	dummy := &cacheEntry{}
	dummy.older, dummy.newer = dummy, dummy
	return LRUCache{capacity, map[int]*cacheEntry{}, dummy}
}

func (entry *cacheEntry) unlink() {
	entry.older.newer = entry.newer
	entry.newer.older = entry.older
}

func (cache *LRUCache) linkAsNewest(entry *cacheEntry) {
	entry.older, entry.newer = cache.dummy.older, cache.dummy
	entry.older.newer = entry
	cache.dummy.older = entry
}

func (cache *LRUCache) Get(key int) int {
	entry, found := cache.entries[key]
	if !found {
		return -1
	}
	entry.unlink()
	cache.linkAsNewest(entry)
	return entry.value
}

func (cache *LRUCache) Put(key int, value int) {
	if entry, found := cache.entries[key]; found {
		entry.unlink()
	} else if len(cache.entries) == cache.capacity {
		oldest := cache.dummy.newer
		oldest.unlink()
		delete(cache.entries, oldest.key)
	}
	cache.entries[key] = &cacheEntry{key: key, value: value}
	cache.linkAsNewest(cache.entries[key])
}
