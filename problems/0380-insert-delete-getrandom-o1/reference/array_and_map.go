type RandomizedSet struct {
	values []int
	places map[int]int
}

func Constructor() RandomizedSet {
	return RandomizedSet{places: map[int]int{}}
}

func (this *RandomizedSet) Insert(val int) bool {
	if _, found := this.places[val]; found {
		return false
	}
	this.places[val] = len(this.values)
	this.values = append(this.values, val)
	return true
}

func (this *RandomizedSet) Remove(val int) bool {
	place, found := this.places[val]
	if !found {
		return false
	}
	// Fill the hole with the last value. Delete afterwards, in case that is val itself.
	last := this.values[len(this.values)-1]
	this.values[place] = last
	this.places[last] = place
	this.values = this.values[:len(this.values)-1]
	delete(this.places, val)
	return true
}

func (this *RandomizedSet) GetRandom() int {
	return this.values[rand.Intn(len(this.values))]
}
