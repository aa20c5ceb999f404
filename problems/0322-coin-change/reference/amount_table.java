class Solution {
    public int coinChange(int[] coins, int amount) {
        // No answer needs more than amount coins, so amount + 1 can stand for impossible.
        int[] fewest = new int[amount + 1];
        Arrays.fill(fewest, amount + 1);
        fewest[0] = 0;
        for (int total = 1; total <= amount; total++) {
            for (int coin : coins) {
                if (coin <= total)
                    fewest[total] = Math.min(fewest[total], fewest[total - coin] + 1);
            }
        }
        return fewest[amount] <= amount ? fewest[amount] : -1;
    }
}
