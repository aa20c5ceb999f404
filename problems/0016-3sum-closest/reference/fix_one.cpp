class Solution {
public:
    int threeSumClosest(vector<int>& nums, int target) {
        ranges::sort(nums);
        int n = nums.size(), nearest = nums[0] + nums[1] + nums[2];
        for (int first = 0; first < n - 2; first++) {
            for (int left = first + 1, right = n - 1; left < right;) {
                int total = nums[first] + nums[left] + nums[right];
                if (abs(total - target) < abs(nearest - target)) nearest = total;
                // Any other partner would take it farther the same way.
                if (total < target)
                    left++;
                else
                    right--;
            }
        }
        return nearest;
    }
};
