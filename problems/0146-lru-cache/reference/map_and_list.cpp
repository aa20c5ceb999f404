class LRUCache {
    struct Entry {
        int key = 0, value = 0;
        Entry *older = this, *newer = this;
    };

    size_t capacity;
    // The map owns the entries, and never moves one, so pointers to them stay valid.
    unordered_map<int, Entry> entries;
    // The dummy closes the ring: the oldest entry comes after it, and the newest before it.
    Entry dummy;

    void unlink(Entry& entry) {
        entry.older->newer = entry.newer;
        entry.newer->older = entry.older;
    }

    void linkAsNewest(Entry& entry) {
        entry.older = dummy.older;
        entry.newer = &dummy;
        entry.older->newer = &entry;
        dummy.older = &entry;
    }

public:
    LRUCache(int capacity) : capacity(capacity) {}

    int get(int key) {
        if (!entries.count(key)) return -1;
        Entry& entry = entries[key];
        unlink(entry);
        linkAsNewest(entry);
        return entry.value;
    }

    void put(int key, int value) {
        if (entries.count(key)) {
            unlink(entries[key]);
        } else if (entries.size() == capacity) {
            int oldest = dummy.newer->key;
            unlink(*dummy.newer);
            entries.erase(oldest);
        }
        Entry& entry = entries[key];
        entry.key = key;
        entry.value = value;
        linkAsNewest(entry);
    }
};
