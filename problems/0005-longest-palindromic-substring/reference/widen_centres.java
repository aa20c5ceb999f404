class Solution {
    public String longestPalindrome(String s) {
        String longest = "";
        // An even centre is a character, and an odd centre is the gap after one.
        for (int centre = 0; centre < 2 * s.length() - 1; centre++) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < s.length() && s.charAt(left) == s.charAt(right)) {
                left--;
                right++;
            }
            // Both pointers have gone one step past the palindrome.
            if (right - left - 1 > longest.length()) longest = s.substring(left + 1, right);
        }
        return longest;
    }
}
