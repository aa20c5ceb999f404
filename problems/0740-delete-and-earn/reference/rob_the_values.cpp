class Solution {
public:
    int deleteAndEarn(vector<int>& nums) {
        vector<int> points(ranges::max(nums) + 1);
        for (int number : nums) points[number] += number;
        int before = 0, best = 0;  // The most from the values up to two back, and up to one back.
        for (int earned : points) {
            int taken = before + earned;
            before = best;
            best = max(best, taken);
        }
        return best;
    }
};
