class Solution {
public:
    vector<vector<int>> threeSum(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        int n = nums.size();
        vector<vector<int>> triples;
        for (int first = 0; first < n && nums[first] <= 0; first++) {
            // The previous copy has already found every triple that starts with this value.
            if (first > 0 && nums[first] == nums[first - 1]) continue;
            int left = first + 1, right = n - 1;
            while (left < right) {
                int total = nums[first] + nums[left] + nums[right];
                if (total < 0) {
                    left++;
                } else if (total > 0) {
                    right--;
                } else {
                    triples.push_back({nums[first], nums[left], nums[right]});
                    left++;
                    // The same second value would give the same triple.
                    while (left < right && nums[left] == nums[left - 1]) left++;
                }
            }
        }
        return triples;
    }
};
