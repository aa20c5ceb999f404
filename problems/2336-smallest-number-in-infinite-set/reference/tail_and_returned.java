class SmallestInfiniteSet {
    private int untouched = 1; // Every number from here on is present.
    private final TreeSet<Integer> returned = new TreeSet<>();

    public int popSmallest() {
        return returned.isEmpty() ? untouched++ : returned.pollFirst();
    }

    public void addBack(int num) {
        if (num < untouched) {
            returned.add(num); // A set ignores a second copy.
        }
    }
}
