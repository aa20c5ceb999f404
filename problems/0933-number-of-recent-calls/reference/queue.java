class RecentCounter {
    private final Queue<Integer> recent = new ArrayDeque<>();

    public int ping(int t) {
        recent.add(t);
        // The queue cannot run empty, because t itself is recent.
        while (recent.peek() < t - 3000) recent.remove();
        return recent.size();
    }
}
