class Solution {
public:
    int sumOfLargest(vector<int>& nums, int k) {
        priority_queue<int, vector<int>, greater<>> heap;  // `greater` makes it a min-heap.
        for (int value : nums) {
            heap.push(value);
            if (ssize(heap) > k) heap.pop();  // The smallest cannot be among the k largest.
        }
        int total = 0;
        for (; !heap.empty(); heap.pop()) total += heap.top();
        return total;
    }
};
