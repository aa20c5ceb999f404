class HitCounter {
    private final Queue<Integer> hits = new ArrayDeque<>();

    public void hit(int timestamp) {
        hits.add(timestamp);
    }

    public int getHits(int timestamp) {
        // The oldest expire first.
        while (!hits.isEmpty() && hits.peek() <= timestamp - 300) hits.poll();
        return hits.size();
    }
}
