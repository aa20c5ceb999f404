class Solution {
    public String stoneGameIII(int[] stoneValue) {
        int n = stoneValue.length;
        int[] lead = new int[n + 1]; // How far the player to move can finish ahead.
        for (int start = n - 1; start >= 0; start--) {
            lead[start] = Integer.MIN_VALUE;
            for (int last = start, taken = 0; last < Math.min(start + 3, n); last++) {
                taken += stoneValue[last];
                lead[start] = Math.max(lead[start], taken - lead[last + 1]);
            }
        }
        return lead[0] > 0 ? "Alice" : lead[0] < 0 ? "Bob" : "Tie";
    }
}
