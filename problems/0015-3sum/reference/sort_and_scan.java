class Solution {
    public List<List<Integer>> threeSum(int[] nums) {
        Arrays.sort(nums);
        List<List<Integer>> triples = new ArrayList<>();
        for (int first = 0; first < nums.length && nums[first] <= 0; first++) {
            // The previous copy has already found every triple that starts with this value.
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = nums.length - 1;
            while (left < right) {
                int total = nums[first] + nums[left] + nums[right];
                if (total < 0) {
                    left++;
                } else if (total > 0) {
                    right--;
                } else {
                    triples.add(List.of(nums[first], nums[left], nums[right]));
                    left++;
                    // The same second value would give the same triple.
                    while (left < right && nums[left] == nums[left - 1]) left++;
                }
            }
        }
        return triples;
    }
}
