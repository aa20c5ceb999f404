class Solution {
    public int shipWithinDays(int[] weights, int days) {
        // The ship must at least carry the heaviest package.
        int low = Arrays.stream(weights).max().getAsInt(), high = Arrays.stream(weights).sum();
        while (low < high) {
            int middle = (low + high) / 2;
            if (daysNeeded(weights, middle) <= days) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private int daysNeeded(int[] weights, int capacity) {
        int needed = 1, load = 0;
        for (int weight : weights) {
            if (load + weight > capacity) {
                needed++;
                load = 0;
            }
            load += weight;
        }
        return needed;
    }
}
