class Solution {
    public int characterReplacement(String s, int k) {
        int[] counts = new int[26];
        int start = 0, best = 0;
        for (int end = 0; end < s.length(); end++) {
            counts[s.charAt(end) - 'A']++;
            // Everything but the most common letter must be changed.
            while (end - start + 1 - highest(counts) > k) {
                counts[s.charAt(start++) - 'A']--;
            }
            best = Math.max(best, end - start + 1);
        }
        return best;
    }

    private int highest(int[] counts) {
        int most = 0;
        for (int count : counts) {
            most = Math.max(most, count);
        }
        return most;
    }
}
