class TimeMap {
    struct Entry {
        int time;
        string value;
    };
    unordered_map<string, vector<Entry>> histories;

public:
    void set(string key, string value, int timestamp) {
        // Times only rise, so appending keeps the history sorted.
        histories[key].push_back({timestamp, value});
    }

    string get(string key, int timestamp) {
        const auto& history = histories[key];
        auto tooLate = ranges::upper_bound(history, timestamp, {}, &Entry::time);
        return tooLate == history.begin() ? "" : prev(tooLate)->value;
    }
};
