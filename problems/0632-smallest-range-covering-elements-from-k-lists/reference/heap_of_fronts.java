class Solution {
    private record Choice(int value, int owner, int at) {}

    public int[] smallestRange(List<List<Integer>> nums) {
        PriorityQueue<Choice> heap = new PriorityQueue<>(Comparator.comparingInt(Choice::value));
        int high = Integer.MIN_VALUE;
        for (int owner = 0; owner < nums.size(); owner++) {
            heap.add(new Choice(nums.get(owner).get(0), owner, 0));
            high = Math.max(high, nums.get(owner).get(0));
        }
        int[] best = {heap.peek().value, high};
        while (true) {
            Choice low = heap.poll();
            if (high - low.value < best[1] - best[0]) best = new int[] {low.value, high};
            List<Integer> values = nums.get(low.owner);
            if (low.at + 1 == values.size()) return best; // No later range can include this list.
            heap.add(new Choice(values.get(low.at + 1), low.owner, low.at + 1));
            high = Math.max(high, values.get(low.at + 1));
        }
    }
}
