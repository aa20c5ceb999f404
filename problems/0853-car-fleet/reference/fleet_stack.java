class Solution {
    public int carFleet(int target, int[] position, int[] speed) {
        int[][] cars = new int[position.length][];
        for (int i = 0; i < cars.length; i++) cars[i] = new int[] {position[i], speed[i]};
        Arrays.sort(cars, (a, b) -> Integer.compare(a[0], b[0]));
        // The arrival times of the fleets so far. They fall from bottom to top.
        Deque<Double> fleets = new ArrayDeque<>();
        for (int[] car : cars) {
            double arrival = (double) (target - car[0]) / car[1];
            // A fleet behind that would arrive no later runs into this car.
            while (!fleets.isEmpty() && fleets.peek() <= arrival) fleets.pop();
            fleets.push(arrival);
        }
        return fleets.size();
    }
}
