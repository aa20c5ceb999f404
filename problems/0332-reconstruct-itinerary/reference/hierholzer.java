class Solution {
    private final Map<String, PriorityQueue<String>> departures = new HashMap<>();

    public List<String> findItinerary(List<List<String>> tickets) {
        for (List<String> ticket : tickets) {
            departures.computeIfAbsent(ticket.get(0), k -> new PriorityQueue<>())
                .add(ticket.get(1));
        }
        List<String> finished = new ArrayList<>();
        fly("JFK", finished);
        Collections.reverse(finished);
        return finished;
    }

    private void fly(String airport, List<String> finished) {
        PriorityQueue<String> destinations = departures.get(airport);
        while (destinations != null && !destinations.isEmpty()) fly(destinations.poll(), finished);
        finished.add(airport); // Stuck: this is the last stop that is not yet recorded.
    }
}
