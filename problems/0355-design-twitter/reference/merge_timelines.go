// A timeline is a linked list, from the newest tweet back.
type tweet struct {
	time, id int
	previous *tweet
}

type tweetHeap []*tweet

func (h tweetHeap) Len() int           { return len(h) }
func (h tweetHeap) Less(i, j int) bool { return h[i].time > h[j].time }
func (h tweetHeap) Swap(i, j int)      { h[i], h[j] = h[j], h[i] }
func (h *tweetHeap) Push(value any)    { *h = append(*h, value.(*tweet)) }

func (h *tweetHeap) Pop() any {
	last := (*h)[len(*h)-1]
	*h = (*h)[:len(*h)-1]
	return last
}

type Twitter struct {
	clock     int
	latest    map[int]*tweet
	following map[int]map[int]bool
}

func Constructor() Twitter {
	return Twitter{latest: map[int]*tweet{}, following: map[int]map[int]bool{}}
}

func (this *Twitter) PostTweet(userId int, tweetId int) {
	this.clock++
	this.latest[userId] = &tweet{this.clock, tweetId, this.latest[userId]}
}

func (this *Twitter) GetNewsFeed(userId int) []int {
	var newest tweetHeap
	if own := this.latest[userId]; own != nil {
		newest = append(newest, own)
	}
	for author := range this.following[userId] {
		if latest := this.latest[author]; latest != nil {
			newest = append(newest, latest)
		}
	}
	heap.Init(&newest)

	feed := []int{}
	for len(newest) > 0 && len(feed) < 10 {
		top := heap.Pop(&newest).(*tweet)
		feed = append(feed, top.id)
		if top.previous != nil {
			heap.Push(&newest, top.previous)
		}
	}
	return feed
}

func (this *Twitter) Follow(followerId int, followeeId int) {
	if this.following[followerId] == nil {
		this.following[followerId] = map[int]bool{}
	}
	this.following[followerId][followeeId] = true
}

func (this *Twitter) Unfollow(followerId int, followeeId int) {
	delete(this.following[followerId], followeeId)
}
