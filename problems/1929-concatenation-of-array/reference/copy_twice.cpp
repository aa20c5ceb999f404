class Solution {
public:
    vector<int> getConcatenation(vector<int>& nums) {
        int n = nums.size();
        vector<int> answer(2 * n);
        for (int i = 0; i < n; i++) {
            answer[i] = answer[i + n] = nums[i];  // The second copy starts at n.
        }
        return answer;
    }
};
