class LRUCache {
    private static class Entry {
        int key, value;
        Entry older = this, newer = this;

        Entry(int key, int value) {
            this.key = key;
            this.value = value;
        }
    }

    private final int capacity;
    private final Map<Integer, Entry> entries = new HashMap<>();
    // The dummy closes the ring: the oldest entry comes after it, and the newest before it.
    private final Entry dummy = new Entry(0, 0);

    public LRUCache(int capacity) {
        this.capacity = capacity;
    }

    private void unlink(Entry entry) {
        entry.older.newer = entry.newer;
        entry.newer.older = entry.older;
    }

    private void linkAsNewest(Entry entry) {
        entry.older = dummy.older;
        entry.newer = dummy;
        entry.older.newer = entry;
        dummy.older = entry;
    }

    public int get(int key) {
        Entry entry = entries.get(key);
        if (entry == null) return -1;
        unlink(entry);
        linkAsNewest(entry);
        return entry.value;
    }

    public void put(int key, int value) {
        if (entries.containsKey(key)) {
            unlink(entries.get(key));
        } else if (entries.size() == capacity) {
            Entry oldest = dummy.newer;
            unlink(oldest);
            entries.remove(oldest.key);
        }
        Entry entry = new Entry(key, value);
        entries.put(key, entry);
        linkAsNewest(entry);
    }
}
