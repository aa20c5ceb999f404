type entry struct {
	time  int
	value string
}

type TimeMap struct {
	histories map[string][]entry
}

func Constructor() TimeMap {
	return TimeMap{histories: map[string][]entry{}}
}

func (this *TimeMap) Set(key string, value string, timestamp int) {
	// Times only rise, so appending keeps the history sorted.
	this.histories[key] = append(this.histories[key], entry{timestamp, value})
}

func (this *TimeMap) Get(key string, timestamp int) string {
	history := this.histories[key]
	tooLate := sort.Search(len(history), func(i int) bool { return history[i].time > timestamp })
	if tooLate == 0 {
		return ""
	}
	return history[tooLate-1].value
}
