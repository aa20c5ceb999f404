class MyHashMap {
    static constexpr int SIZE = 10'007;  // A prime, and more than there can be keys.
    vector<vector<pair<int, int>>> buckets;

public:
    MyHashMap() : buckets(SIZE) {}

    void put(int key, int value) {
        remove(key);
        buckets[key % SIZE].push_back({key, value});
    }

    int get(int key) {
        for (auto [other, value] : buckets[key % SIZE]) {
            if (other == key) return value;  // Other keys may share the bucket.
        }
        return -1;
    }

    void remove(int key) {
        erase_if(buckets[key % SIZE], [&](const auto& entry) { return entry.first == key; });
    }
};
