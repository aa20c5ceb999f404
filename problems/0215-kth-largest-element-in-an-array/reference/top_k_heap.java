class Solution {
    public int findKthLargest(int[] nums, int k) {
        PriorityQueue<Integer> largest = new PriorityQueue<>(); // The weakest of them is on top.
        for (int number : nums) {
            largest.add(number);
            if (largest.size() > k) {
                largest.poll();
            }
        }
        return largest.peek();
    }
}
