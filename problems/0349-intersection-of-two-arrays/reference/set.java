class Solution {
    public int[] intersection(int[] nums1, int[] nums2) {
        Set<Integer> waiting = new HashSet<>();
        for (int number : nums1) waiting.add(number);
        // A value is removed as it is found, so it is reported only once.
        return Arrays.stream(nums2).filter(waiting::remove).toArray();
    }
}
