class Solution {
public:
    vector<vector<int>> permute(vector<int>& nums) {
        vector<vector<int>> found;
        vector<int> order;
        vector<bool> used(nums.size());
        extend(nums, used, order, found);
        return found;
    }

private:
    void extend(const vector<int>& nums, vector<bool>& used, vector<int>& order,
                vector<vector<int>>& found) {
        if (order.size() == nums.size()) {
            found.push_back(order);
        }
        for (size_t index = 0; index < nums.size(); index++) {
            if (!used[index]) {
                used[index] = true;
                order.push_back(nums[index]);
                extend(nums, used, order, found);
                // Undo both changes, so that the number is free for a later position.
                order.pop_back();
                used[index] = false;
            }
        }
    }
};
