class Solution {
public:
    TreeNode* sortedArrayToBST(vector<int>& nums) {
        return build(nums, 0, ssize(nums) - 1);
    }

private:
    TreeNode* build(const vector<int>& nums, int low, int high) {
        if (low > high) return nullptr;
        int middle = (low + high) / 2;  // The two sides differ in size by at most one.
        return new TreeNode(nums[middle], build(nums, low, middle - 1),
                            build(nums, middle + 1, high));
    }
};
