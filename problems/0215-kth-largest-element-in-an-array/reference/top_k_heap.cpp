class Solution {
public:
    int findKthLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> largest;  // The weakest of them is on top.
        for (int number : nums) {
            largest.push(number);
            if ((int)largest.size() > k) {
                largest.pop();
            }
        }
        return largest.top();
    }
};
