class Solution {
public:
    vector<vector<int>> subsets(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> chosen;
        extend(nums, 0, chosen, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, size_t start, vector<int>& chosen,
                vector<vector<int>>& found) {
        // Every state of the search is a subset.
        found.push_back(chosen);
        for (size_t index = start; index < nums.size(); index++) {
            chosen.push_back(nums[index]);
            extend(nums, index + 1, chosen, found);
            chosen.pop_back();
        }
    }
};
