class Solution {
public:
    int shipWithinDays(vector<int>& weights, int days) {
        auto daysNeeded = [&](int capacity) {
            int needed = 1, load = 0;
            for (int weight : weights) {
                if (load + weight > capacity) {
                    needed++;
                    load = 0;
                }
                load += weight;
            }
            return needed;
        };
        // The ship must at least carry the heaviest package.
        int low = ranges::max(weights), high = accumulate(weights.begin(), weights.end(), 0);
        while (low < high) {
            int middle = (low + high) / 2;
            if (daysNeeded(middle) <= days) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
