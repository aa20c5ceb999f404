class Solution {
    public boolean canPartition(int[] nums) {
        int total = Arrays.stream(nums).sum();
        if (total % 2 == 1) return false;
        int half = total / 2;
        boolean[] reachable = new boolean[half + 1];
        reachable[0] = true;
        for (int number : nums) {
            // Going downwards, the entry that is read does not use this number yet.
            for (int target = half; target >= number; target--)
                reachable[target] |= reachable[target - number];
        }
        return reachable[half];
    }
}
