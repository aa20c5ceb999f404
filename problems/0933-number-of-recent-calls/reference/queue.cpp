class RecentCounter {
    queue<int> recent;

public:
    int ping(int t) {
        recent.push(t);
        // The queue cannot run empty, because t itself is recent.
        while (recent.front() < t - 3000) recent.pop();
        return recent.size();
    }
};
