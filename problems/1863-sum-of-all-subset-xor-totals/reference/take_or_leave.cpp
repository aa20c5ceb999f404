class Solution {
public:
    int subsetXORSum(vector<int>& nums) {
        return total(nums, 0, 0);
    }

private:
    // The sum over every choice from index i on, where the earlier choices give `soFar`.
    int total(const vector<int>& nums, size_t i, int soFar) {
        if (i == nums.size()) return soFar;
        return total(nums, i + 1, soFar ^ nums[i]) + total(nums, i + 1, soFar);
    }
};
