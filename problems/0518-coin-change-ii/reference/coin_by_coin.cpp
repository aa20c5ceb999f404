class Solution {
public:
    int change(int amount, vector<int>& coins) {
        // Counts for other amounts can overflow, which is safe only for unsigned numbers.
        vector<unsigned> ways(amount + 1);
        ways[0] = 1;
        // With the coins in the outer loop, each handful is built in only one order.
        for (int coin : coins) {
            for (int total = coin; total <= amount; total++) ways[total] += ways[total - coin];
        }
        return ways[amount];
    }
};
