class Solution {
    public int lastStoneWeightII(int[] stones) {
        int total = Arrays.stream(stones).sum(), half = total / 2;
        boolean[] can = new boolean[half + 1];
        can[0] = true;
        for (int stone : stones) {
            // Downwards, so that the stone is used once.
            for (int weight = half; weight >= stone; weight--) can[weight] |= can[weight - stone];
        }
        while (!can[half]) half--;
        return total - 2 * half;
    }
}
