class Twitter {
    // A timeline is a linked list, from the newest tweet back.
    private record Tweet(int time, int id, Tweet previous) {}

    private final Map<Integer, Tweet> latest = new HashMap<>();
    private final Map<Integer, Set<Integer>> following = new HashMap<>();
    private int clock = 0;

    public void postTweet(int userId, int tweetId) {
        latest.put(userId, new Tweet(++clock, tweetId, latest.get(userId)));
    }

    public List<Integer> getNewsFeed(int userId) {
        List<Integer> authors = new ArrayList<>(followedBy(userId));
        authors.add(userId);
        PriorityQueue<Tweet> newest = new PriorityQueue<>((a, b) -> b.time() - a.time());
        for (int author : authors) {
            if (latest.containsKey(author)) {
                newest.add(latest.get(author));
            }
        }

        List<Integer> feed = new ArrayList<>();
        while (!newest.isEmpty() && feed.size() < 10) {
            Tweet tweet = newest.poll();
            feed.add(tweet.id());
            if (tweet.previous() != null) {
                newest.add(tweet.previous());
            }
        }
        return feed;
    }

    public void follow(int followerId, int followeeId) {
        followedBy(followerId).add(followeeId);
    }

    public void unfollow(int followerId, int followeeId) {
        followedBy(followerId).remove(followeeId);
    }

    private Set<Integer> followedBy(int userId) {
        return following.computeIfAbsent(userId, unused -> new HashSet<>());
    }
}
