class Solution {
public:
    int countSubstrings(string s) {
        int n = s.size(), count = 0;
        // An even centre is a letter, and an odd centre is the gap after one.
        for (int centre = 0; centre < 2 * n - 1; centre++) {
            int left = centre / 2, right = (centre + 1) / 2;
            while (left >= 0 && right < n && s[left] == s[right]) {
                count++;
                left--;
                right++;
            }
        }
        return count;
    }
};
