class Solution {
public:
    bool validPalindrome(string s) {
        for (int left = 0, right = s.size() - 1; left < right; left++, right--) {
            if (s[left] != s[right]) {  // One of these two has to go.
                return isPalindrome(s, left + 1, right) || isPalindrome(s, left, right - 1);
            }
        }
        return true;
    }

private:
    bool isPalindrome(const string& s, int low, int high) {
        while (low < high) {
            if (s[low++] != s[high--]) return false;
        }
        return true;
    }
};
