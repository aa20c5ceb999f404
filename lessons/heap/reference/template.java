class Solution {
    public int sumOfLargest(int[] nums, int k) {
        PriorityQueue<Integer> heap = new PriorityQueue<>();
        for (int value : nums) {
            heap.add(value);
            if (heap.size() > k) heap.poll(); // The smallest cannot be among the k largest.
        }
        int total = 0;
        for (int value : heap) total += value;
        return total;
    }
}
