class Solution {
public:
    vector<int> runLengths(vector<int>& nums) {
        vector<int> lengths;
        int n = nums.size(), start = 0;
        while (start < n) {  // One turn deals with one whole group.
            int end = start;
            while (end < n && nums[end] == nums[start]) end++;
            lengths.push_back(end - start);
            start = end;
        }
        return lengths;
    }
};
