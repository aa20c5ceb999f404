class Solution {
public:
    vector<vector<int>> permuteUnique(vector<int>& nums) {
        ranges::sort(nums);
        vector<bool> used(nums.size());
        vector<int> path;
        vector<vector<int>> found;
        function<void()> extend = [&] {
            if (path.size() == nums.size()) found.push_back(path);
            for (size_t i = 0; i < nums.size(); i++) {
                // Equal values are used from left to right.
                if (used[i] || (i > 0 && nums[i] == nums[i - 1] && !used[i - 1])) continue;
                used[i] = true;
                path.push_back(nums[i]);
                extend();
                path.pop_back();
                used[i] = false;
            }
        };
        extend();
        return found;
    }
};
