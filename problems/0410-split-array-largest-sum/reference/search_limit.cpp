class Solution {
public:
    int splitArray(vector<int>& nums, int k) {
        auto pieces = [&](int limit) {
            int count = 1, total = 0;
            for (int value : nums) {
                if (total + value > limit) {  // Cut only when you must.
                    count++;
                    total = 0;
                }
                total += value;
            }
            return count;
        };
        int low = ranges::max(nums), high = accumulate(nums.begin(), nums.end(), 0);
        while (low < high) {
            int middle = low + (high - low) / 2;
            if (pieces(middle) <= k) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
};
