const size = 10_007 // A prime, and more than there can be keys.

type entry struct{ key, value int }

type MyHashMap struct {
	buckets [][]entry
}

func Constructor() MyHashMap {
	return MyHashMap{make([][]entry, size)}
}

func (m *MyHashMap) Put(key int, value int) {
	m.Remove(key)
	m.buckets[key%size] = append(m.buckets[key%size], entry{key, value})
}

func (m *MyHashMap) Get(key int) int {
	for _, it := range m.buckets[key%size] {
		if it.key == key { // Other keys may share the bucket.
			return it.value
		}
	}
	return -1
}

func (m *MyHashMap) Remove(key int) {
	isIt := func(it entry) bool { return it.key == key }
	m.buckets[key%size] = slices.DeleteFunc(m.buckets[key%size], isIt)
}
