class Solution {
public:
    int maxProduct(vector<int>& nums) {
        int low = 1, high = 1, best = nums[0];
        for (int number : nums) {
            // A negative number turns the smallest product into the largest.
            int a = low * number, b = high * number;
            low = min({number, a, b});
            high = max({number, a, b});
            best = max(best, high);
        }
        return best;
    }
};
