class TimeMap {
    private record Entry(int time, String value) {}

    private final Map<String, List<Entry>> histories = new HashMap<>();

    public void set(String key, String value, int timestamp) {
        // Times only rise, so appending keeps the history sorted.
        histories.computeIfAbsent(key, unused -> new ArrayList<>())
            .add(new Entry(timestamp, value));
    }

    public String get(String key, int timestamp) {
        List<Entry> history = histories.getOrDefault(key, List.of());
        // Find the first entry that is too late.
        int low = 0, high = history.size();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (history.get(middle).time() <= timestamp) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low == 0 ? "" : history.get(low - 1).value();
    }
}
