class Solution {
public:
    vector<int> mergeSort(vector<int> nums) {
        if (nums.size() <= 1) return nums;
        auto middle = nums.begin() + nums.size() / 2;
        vector<int> left = mergeSort(vector<int>(nums.begin(), middle));
        vector<int> right = mergeSort(vector<int>(middle, nums.end()));
        vector<int> merged;
        for (size_t i = 0, j = 0; merged.size() < nums.size();) {
            // Ties go left, which keeps equal items in their order.
            bool takesLeft = j == right.size() || (i < left.size() && left[i] <= right[j]);
            merged.push_back(takesLeft ? left[i++] : right[j++]);
        }
        return merged;
    }
};
