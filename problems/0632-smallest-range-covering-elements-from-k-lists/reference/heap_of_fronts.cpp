class Solution {
public:
    vector<int> smallestRange(vector<vector<int>>& nums) {
        using Choice = array<int, 3>;  // A value, its list and its index.
        priority_queue<Choice, vector<Choice>, greater<>> heap;
        int high = INT_MIN;
        for (int owner = 0; owner < ssize(nums); owner++) {
            heap.push({nums[owner][0], owner, 0});
            high = max(high, nums[owner][0]);
        }
        vector<int> best{heap.top()[0], high};
        while (true) {
            auto [low, owner, at] = heap.top();
            heap.pop();
            if (high - low < best[1] - best[0]) best = {low, high};
            if (++at == ssize(nums[owner])) return best;  // No later range can include this list.
            heap.push({nums[owner][at], owner, at});
            high = max(high, nums[owner][at]);
        }
    }
};
