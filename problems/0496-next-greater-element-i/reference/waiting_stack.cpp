class Solution {
public:
    vector<int> nextGreaterElement(vector<int>& nums1, vector<int>& nums2) {
        unordered_map<int, int> greater;
        stack<int> waiting;  // These fall from the bottom to the top.
        for (int number : nums2) {
            for (; !waiting.empty() && waiting.top() < number; waiting.pop()) {
                greater[waiting.top()] = number;
            }
            waiting.push(number);
        }
        vector<int> answers;
        for (int number : nums1) answers.push_back(greater.contains(number) ? greater[number] : -1);
        return answers;
    }
};
