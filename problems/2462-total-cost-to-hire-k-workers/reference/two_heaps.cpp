class Solution {
public:
    long long totalCost(vector<int>& costs, int k, int candidates) {
        priority_queue<int, vector<int>, greater<>> front, back;
        int left = 0, right = costs.size() - 1;  // These and those between are in neither heap.
        long long total = 0;
        for (int round = 0; round < k; round++) {
            while (left <= right && (int)front.size() < candidates) {
                front.push(costs[left++]);
            }
            while (left <= right && (int)back.size() < candidates) {
                back.push(costs[right--]);
            }
            // The front wins a tie.
            bool fromFront = back.empty() || (!front.empty() && front.top() <= back.top());
            auto& group = fromFront ? front : back;
            total += group.top();
            group.pop();
        }
        return total;
    }
};
