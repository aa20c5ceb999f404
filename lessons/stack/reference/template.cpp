class Solution {
public:
    vector<int> cancelPairs(vector<int>& nums) {
        vector<int> stack;
        for (int value : nums) {
            if (!stack.empty() && stack.back() == value) {
                stack.pop_back();  // It finishes the most recent item.
            } else {
                stack.push_back(value);  // It must wait.
            }
        }
        return stack;
    }
};
