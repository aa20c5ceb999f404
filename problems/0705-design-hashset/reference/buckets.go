const size = 10_007 // A prime, and more than there can be keys.

type MyHashSet struct {
	buckets [][]int
}

func Constructor() MyHashSet {
	return MyHashSet{make([][]int, size)}
}

func (s *MyHashSet) Add(key int) {
	if !s.Contains(key) {
		s.buckets[key%size] = append(s.buckets[key%size], key)
	}
}

func (s *MyHashSet) Remove(key int) {
	bucket := s.buckets[key%size]
	if at := slices.Index(bucket, key); at >= 0 {
		s.buckets[key%size] = slices.Delete(bucket, at, at+1)
	}
}

func (s *MyHashSet) Contains(key int) bool {
	return slices.Contains(s.buckets[key%size], key)
}
