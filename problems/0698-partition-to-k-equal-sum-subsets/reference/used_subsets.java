class Solution {
    public boolean canPartitionKSubsets(int[] nums, int k) {
        int total = Arrays.stream(nums).sum();
        return total % k == 0 && fill(nums, total / k, 0, 0, new boolean[1 << nums.length]);
    }

    private boolean fill(int[] nums, int target, int used, int filled, boolean[] failed) {
        if (used == failed.length - 1) return true;
        if (failed[used]) return false;
        for (int i = 0; i < nums.length; i++) {
            if ((used >> i & 1) == 1 || filled + nums[i] > target) continue;
            // A complete group starts the next one at 0.
            if (fill(nums, target, used | 1 << i, (filled + nums[i]) % target, failed)) return true;
        }
        failed[used] = true;
        return false;
    }
}
