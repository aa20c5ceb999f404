class Solution {
    public int countSubstrings(String s) {
        int count = 0;
        // An even centre is a letter, and an odd centre is the gap after one.
        for (int centre = 0; centre < 2 * s.length() - 1; centre++) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
}
