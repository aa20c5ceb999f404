class LFUCache {
    private final int capacity;
    private final Map<Integer, Integer> values = new HashMap<>(), counts = new HashMap<>();
    // The keys that have each count, with the least recently used first.
    private final Map<Integer, LinkedHashSet<Integer>> groups = new HashMap<>();
    private int lowest;

    public LFUCache(int capacity) {
        this.capacity = capacity;
    }

    public int get(int key) {
        if (!values.containsKey(key)) return -1;
        use(key);
        return values.get(key);
    }

    public void put(int key, int value) {
        if (values.containsKey(key)) {
            use(key);
        } else {
            if (values.size() == capacity) {
                int victim = groups.get(lowest).iterator().next();
                leave(victim);
                values.remove(victim);
            }
            join(key, 1);
            lowest = 1;
        }
        values.put(key, value);
    }

    private void use(int key) {
        int count = leave(key);
        if (count == lowest && !groups.containsKey(count)) lowest++; // The key is in the next.
        join(key, count + 1);
    }

    private int leave(int key) {
        int count = counts.remove(key);
        groups.get(count).remove(key);
        if (groups.get(count).isEmpty()) groups.remove(count);
        return count;
    }

    private void join(int key, int count) {
        counts.put(key, count);
        groups.computeIfAbsent(count, unused -> new LinkedHashSet<>()).add(key);
    }
}
