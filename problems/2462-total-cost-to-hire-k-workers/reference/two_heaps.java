class Solution {
    public long totalCost(int[] costs, int k, int candidates) {
        PriorityQueue<Integer> front = new PriorityQueue<>(), back = new PriorityQueue<>();
        int left = 0, right = costs.length - 1; // These and those between are in neither heap.
        long total = 0;
        for (int round = 0; round < k; round++) {
            while (left <= right && front.size() < candidates) {
                front.add(costs[left++]);
            }
            while (left <= right && back.size() < candidates) {
                back.add(costs[right--]);
            }
            // The front wins a tie.
            boolean fromFront = back.isEmpty() || (!front.isEmpty() && front.peek() <= back.peek());
            total += fromFront ? front.poll() : back.poll();
        }
        return total;
    }
}
