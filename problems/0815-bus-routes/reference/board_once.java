class Solution {
    public int numBusesToDestination(int[][] routes, int source, int target) {
        Map<Integer, List<Integer>> busesAt = new HashMap<>();
        for (int bus = 0; bus < routes.length; bus++) {
            for (int stop : routes[bus])
                busesAt.computeIfAbsent(stop, k -> new ArrayList<>()).add(bus);
        }

        boolean[] boarded = new boolean[routes.length];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {source, 0});
        while (!queue.isEmpty()) {
            int[] front = queue.remove();
            int stop = front[0], rides = front[1];
            if (stop == target) return rides;
            List<Integer> buses =
                busesAt.remove(stop); // A second visit to this stop finds nothing.
            if (buses == null) continue;
            for (int bus : buses) {
                if (boarded[bus]) continue;
                boarded[bus] = true;
                for (int next : routes[bus]) queue.add(new int[] {next, rides + 1});
            }
        }
        return -1;
    }
}
