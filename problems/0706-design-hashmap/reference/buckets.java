class MyHashMap {
    private static final int SIZE = 10_007; // A prime, and more than there can be keys.
    private final List<List<int[]>> buckets = new ArrayList<>();

    public MyHashMap() {
        for (int i = 0; i < SIZE; i++) buckets.add(new ArrayList<>());
    }

    public void put(int key, int value) {
        remove(key);
        buckets.get(key % SIZE).add(new int[] {key, value});
    }

    public int get(int key) {
        for (int[] entry : buckets.get(key % SIZE)) {
            if (entry[0] == key) return entry[1]; // Other keys may share the bucket.
        }
        return -1;
    }

    public void remove(int key) {
        buckets.get(key % SIZE).removeIf(entry -> entry[0] == key);
    }
}
