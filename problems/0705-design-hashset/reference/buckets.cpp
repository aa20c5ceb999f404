class MyHashSet {
    static constexpr int SIZE = 10'007;  // A prime, and more than there can be keys.
    vector<vector<int>> buckets;

public:
    MyHashSet() : buckets(SIZE) {}

    void add(int key) {
        if (!contains(key)) buckets[key % SIZE].push_back(key);
    }

    void remove(int key) {
        erase(buckets[key % SIZE], key);
    }

    bool contains(int key) {
        const auto& bucket = buckets[key % SIZE];
        return find(bucket.begin(), bucket.end(), key) != bucket.end();
    }
};
