class Solution {
    public int candy(int[] ratings) {
        int n = ratings.length;
        int[] sweets = new int[n];
        Arrays.fill(sweets, 1);
        for (int at = 1; at < n; at++) {
            if (ratings[at] > ratings[at - 1]) {
                sweets[at] = sweets[at - 1] + 1;
            }
        }
        for (int at = n - 2; at >= 0; at--) {
            if (ratings[at] > ratings[at + 1]) {
                // Keep what the left side needs.
                sweets[at] = Math.max(sweets[at], sweets[at + 1] + 1);
            }
        }
        return Arrays.stream(sweets).sum();
    }
}
