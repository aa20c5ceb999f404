class Solution {
public:
    vector<int> nextGreater(vector<int>& nums) {
        int n = nums.size();
        vector<int> answer(n, -1);
        vector<int> waiting;  // Indices with no answer yet. Their values never rise.
        for (int i = 0; i < n; i++) {
            while (!waiting.empty() && nums[waiting.back()] < nums[i]) {
                answer[waiting.back()] = i;
                waiting.pop_back();
            }
            waiting.push_back(i);
        }
        return answer;
    }
};
