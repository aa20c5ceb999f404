class Solution {
public:
    int lastStoneWeightII(vector<int>& stones) {
        int total = accumulate(stones.begin(), stones.end(), 0), half = total / 2;
        vector<char> can(half + 1);
        can[0] = true;
        for (int stone : stones) {
            // Downwards, so that the stone is used once.
            for (int weight = half; weight >= stone; weight--) can[weight] |= can[weight - stone];
        }
        while (!can[half]) half--;
        return total - 2 * half;
    }
};
