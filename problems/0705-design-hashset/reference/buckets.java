class MyHashSet {
    private static final int SIZE = 10_007; // A prime, and more than there can be keys.
    private final List<List<Integer>> buckets = new ArrayList<>();

    public MyHashSet() {
        for (int i = 0; i < SIZE; i++) buckets.add(new ArrayList<>());
    }

    public void add(int key) {
        if (!contains(key)) buckets.get(key % SIZE).add(key);
    }

    public void remove(int key) {
        // A plain int would be taken as an index.
        buckets.get(key % SIZE).remove(Integer.valueOf(key));
    }

    public boolean contains(int key) {
        return buckets.get(key % SIZE).contains(key);
    }
}
