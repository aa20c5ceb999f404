// A timeline is a linked list, from the newest tweet back.
type Tweet = { time: number; id: number; previous: Tweet | undefined };

class Twitter {
    private clock = 0;
    private latest = new Map<number, Tweet>();
    private following = new Map<number, Set<number>>();

    postTweet(userId: number, tweetId: number): void {
        this.latest.set(userId, {
            time: ++this.clock,
            id: tweetId,
            previous: this.latest.get(userId),
        });
    }

    getNewsFeed(userId: number): number[] {
        const newest = new PriorityQueue<Tweet>((a, b) => b.time - a.time);
        for (const author of [userId, ...(this.following.get(userId) ?? [])]) {
            const tweet = this.latest.get(author);
            if (tweet !== undefined) newest.enqueue(tweet);
        }

        const feed: number[] = [];
        while (!newest.isEmpty() && feed.length < 10) {
            const tweet = newest.dequeue()!;
            feed.push(tweet.id);
            if (tweet.previous !== undefined) newest.enqueue(tweet.previous);
        }
        return feed;
    }

    follow(followerId: number, followeeId: number): void {
        if (!this.following.has(followerId)) this.following.set(followerId, new Set());
        this.following.get(followerId)!.add(followeeId);
    }

    unfollow(followerId: number, followeeId: number): void {
        this.following.get(followerId)?.delete(followeeId);
    }
}
