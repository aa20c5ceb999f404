class Solution {
    public int deleteAndEarn(int[] nums) {
        int[] points = new int[Arrays.stream(nums).max().getAsInt() + 1];
        for (int number : nums) points[number] += number;
        int before = 0, best = 0; // The most from the values up to two back, and up to one back.
        for (int earned : points) {
            int taken = before + earned;
            before = best;
            best = Math.max(best, taken);
        }
        return best;
    }
}
