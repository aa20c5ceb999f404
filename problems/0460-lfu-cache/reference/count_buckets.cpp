class LFUCache {
    struct Entry {
        int value, count;
        list<int>::iterator place;
    };
    size_t capacity;
    unordered_map<int, Entry> entries;
    // The keys that have each count, with the least recently used first.
    unordered_map<int, list<int>> groups;
    int lowest = 0;

    void leave(const Entry& entry) {
        groups[entry.count].erase(entry.place);
        if (groups[entry.count].empty()) groups.erase(entry.count);
    }

    void join(int key, int value, int count) {
        auto& group = groups[count];
        entries[key] = {value, count, group.insert(group.end(), key)};
    }

public:
    LFUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        if (!entries.count(key)) return -1;
        Entry entry = entries[key];
        leave(entry);
        if (entry.count == lowest && !groups.count(lowest)) lowest++;  // The key is in the next.
        join(key, entry.value, entry.count + 1);
        return entry.value;
    }

    void put(int key, int value) {
        if (get(key) >= 0) {
            entries[key].value = value;
            return;
        }
        if (entries.size() == capacity) {
            int victim = groups[lowest].front();
            leave(entries[victim]);
            entries.erase(victim);
        }
        join(key, value, 1);
        lowest = 1;
    }
};
