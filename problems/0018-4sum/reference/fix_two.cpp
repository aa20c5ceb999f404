class Solution {
public:
    vector<vector<int>> fourSum(vector<int>& nums, int target) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        vector<vector<int>> found;
        for (int a = 0; a < n; a++) {
            if (a > 0 && nums[a] == nums[a - 1]) continue;  // This value has had its turn.
            for (int b = a + 1; b < n; b++) {
                if (b > a + 1 && nums[b] == nums[b - 1]) continue;
                int left = b + 1, right = n - 1;
                while (left < right) {
                    long long total = 0LL + nums[a] + nums[b] + nums[left] + nums[right];
                    if (total > target) {
                        right--;
                        continue;
                    }
                    if (total == target) {
                        found.push_back({nums[a], nums[b], nums[left], nums[right]});
                    }
                    left++;
                    while (left < right && nums[left] == nums[left - 1]) left++;
                }
            }
        }
        return found;
    }
};
