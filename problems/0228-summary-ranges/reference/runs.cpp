class Solution {
public:
    vector<string> summaryRanges(vector<int>& nums) {
        vector<string> runs;
        size_t start = 0;
        while (start < nums.size()) {
            size_t end = start;
            // Adding one is safe, since a larger number follows. Subtracting could overflow.
            while (end + 1 < nums.size() && nums[end] + 1 == nums[end + 1]) {
                end++;
            }
            string run = to_string(nums[start]);
            if (end > start) {
                run += "->" + to_string(nums[end]);
            }
            runs.push_back(run);
            start = end + 1;
        }
        return runs;
    }
};
