class Solution {
    public int splitArray(int[] nums, int k) {
        int low = Arrays.stream(nums).max().getAsInt(), high = Arrays.stream(nums).sum();
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (pieces(nums, middle) <= k) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private int pieces(int[] nums, int limit) {
        int count = 1, total = 0;
        for (int value : nums) {
            if (total + value > limit) { // Cut only when you must.
                count++;
                total = 0;
            }
            total += value;
        }
        return count;
    }
}
