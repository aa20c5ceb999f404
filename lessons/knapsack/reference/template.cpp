class Solution {
public:
    int bestValue(vector<vector<int>>& items, int capacity) {
        vector<int> best(capacity + 1);
        for (const auto& item : items) {
            int weight = item[0], value = item[1];
            // Downwards, so that best[room - weight] does not hold this item yet.
            for (int room = capacity; room >= weight; room--) {
                best[room] = max(best[room], best[room - weight] + value);
            }
        }
        return best[capacity];
    }
};
