class Solution {
public:
    vector<int> sortArray(vector<int>& nums) {
        mergeSort(nums, 0, nums.size());
        return nums;
    }

private:
    void mergeSort(vector<int>& nums, int low, int high) {
        if (high - low <= 1) return;
        int middle = (low + high) / 2;
        mergeSort(nums, low, middle);
        mergeSort(nums, middle, high);
        // The merge overwrites this half, so it is copied out.
        vector<int> left(nums.begin() + low, nums.begin() + middle);
        for (int i = 0, j = middle, write = low; i < ssize(left); write++) {
            nums[write] = j == high || left[i] <= nums[j] ? left[i++] : nums[j++];
        }
    }
};
