class Solution {
    public boolean stoneGame(int[] piles) {
        int n = piles.length;
        int[] lead = piles.clone(); // lead[right] is the mover's lead on piles[left..right].
        for (int left = n - 1; left >= 0; left--) {
            for (int right = left + 1; right < n; right++) {
                lead[right] = Math.max(piles[left] - lead[right], piles[right] - lead[right - 1]);
            }
        }
        return lead[n - 1] > 0;
    }
}
