class Solution {
    public String longestDiverseString(int a, int b, int c) {
        int[] left = {a, b, c};
        StringBuilder result = new StringBuilder();
        int blocked = -1; // The letter that has just been written twice.
        for (int last = -1;;) {
            int best = -1;
            for (int i = 0; i < 3; i++) {
                if (i != blocked && left[i] > 0 && (best < 0 || left[i] > left[best])) best = i;
            }
            if (best < 0) return result.toString();
            result.append((char) ('a' + best));
            left[best]--;
            blocked = best == last ? best : -1;
            last = best;
        }
    }
}
