class Solution {
    public int[] maxSlidingWindow(int[] nums, int k) {
        // Indices, whose values fall from front to back.
        Deque<Integer> candidates = new ArrayDeque<>();
        int[] maxima = new int[nums.length - k + 1];
        for (int index = 0; index < nums.length; index++) {
            while (!candidates.isEmpty() && nums[candidates.peekLast()] <= nums[index]) {
                candidates.pollLast();
            }
            candidates.addLast(index);
            if (candidates.peekFirst() == index - k) {
                candidates.pollFirst(); // It has just left the window.
            }
            if (index >= k - 1) {
                maxima[index - k + 1] = nums[candidates.peekFirst()];
            }
        }
        return maxima;
    }
}
