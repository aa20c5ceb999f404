class Solution {
public:
    vector<int> maxSlidingWindow(vector<int>& nums, int k) {
        deque<int> candidates;  // Indices, whose values fall from front to back.
        vector<int> maxima;
        for (int index = 0; index < (int)nums.size(); index++) {
            while (!candidates.empty() && nums[candidates.back()] <= nums[index]) {
                candidates.pop_back();
            }
            candidates.push_back(index);
            if (candidates.front() == index - k) {
                candidates.pop_front();  // It has just left the window.
            }
            if (index >= k - 1) {
                maxima.push_back(nums[candidates.front()]);
            }
        }
        return maxima;
    }
};
