class Solution {
public:
    string longestPalindrome(string s) {
        int n = s.size();
        string longest;
        // An even centre is a character, and an odd centre is the gap after one.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < n && s[left] == s[right]) {
                left--;
                right++;
            }
            // Both pointers have gone one step past the palindrome.
            if (right - left - 1 > (int)longest.size())
                longest = s.substr(left + 1, right - left - 1);
        }
        return longest;
    }
};
