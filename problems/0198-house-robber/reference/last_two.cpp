class Solution {
public:
    int rob(vector<int>& nums) {
        // best may use the previous house, while earlier stops one house short of it.
        int earlier = 0, best = 0;
        for (int cash : nums) {
            int robbed = earlier + cash;
            earlier = best;
            best = max(best, robbed);
        }
        return best;
    }
};
