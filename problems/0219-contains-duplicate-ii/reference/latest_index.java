class Solution {
    public boolean containsNearbyDuplicate(int[] nums, int k) {
        Map<Integer, Integer> latest = new HashMap<>();
        for (int at = 0; at < nums.length; at++) {
            // put stores this nearer copy, and returns the index that it replaces.
            Integer earlier = latest.put(nums[at], at);
            if (earlier != null && at - earlier <= k) return true;
        }
        return false;
    }
}
