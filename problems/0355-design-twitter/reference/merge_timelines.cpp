class Twitter {
    struct Tweet {
        int time, id;
    };
    unordered_map<int, vector<Tweet>> timelines;  // Oldest first.
    unordered_map<int, unordered_set<int>> following;
    int clock = 0;

public:
    void postTweet(int userId, int tweetId) {
        timelines[userId].push_back({++clock, tweetId});
    }

    vector<int> getNewsFeed(int userId) {
        priority_queue<tuple<int, int, int>> newest;  // (time, author, index)
        auto offer = [&](int author, int index) {
            if (index >= 0) {
                newest.push({timelines[author][index].time, author, index});
            }
        };
        offer(userId, (int)timelines[userId].size() - 1);
        for (int author : following[userId]) {
            offer(author, (int)timelines[author].size() - 1);
        }

        vector<int> feed;
        while (!newest.empty() && feed.size() < 10) {
            auto [time, author, index] = newest.top();
            newest.pop();
            feed.push_back(timelines[author][index].id);
            offer(author, index - 1);
        }
        return feed;
    }

    void follow(int followerId, int followeeId) {
        following[followerId].insert(followeeId);
    }

    void unfollow(int followerId, int followeeId) {
        following[followerId].erase(followeeId);
    }
};
