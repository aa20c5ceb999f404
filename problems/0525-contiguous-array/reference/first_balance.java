class Solution {
    public int findMaxLength(int[] nums) {
        Map<Integer, Integer> first = new HashMap<>(); // Where each balance first occurred.
        first.put(0, -1);
        int balance = 0, longest = 0;
        for (int i = 0; i < nums.length; i++) {
            balance += nums[i] == 1 ? 1 : -1;
            first.putIfAbsent(balance, i);
            longest = Math.max(longest, i - first.get(balance));
        }
        return longest;
    }
}
