class Solution {
    public List<List<Integer>> fourSum(int[] nums, int target) {
        Arrays.sort(nums);
        int n = nums.length;
        List<List<Integer>> found = new ArrayList<>();
        for (int a = 0; a < n; a++) {
            if (a > 0 && nums[a] == nums[a - 1]) continue; // This value has had its turn.
            for (int b = a + 1; b < n; b++) {
                if (b > a + 1 && nums[b] == nums[b - 1]) continue;
                int left = b + 1, right = n - 1;
                while (left < right) {
                    long total = (long) nums[a] + nums[b] + nums[left] + nums[right];
                    if (total > target) {
                        right--;
                        continue;
                    }
                    if (total == target) {
                        found.add(List.of(nums[a], nums[b], nums[left], nums[right]));
                    }
                    left++;
                    while (left < right && nums[left] == nums[left - 1]) left++;
                }
            }
        }
        return found;
    }
}
