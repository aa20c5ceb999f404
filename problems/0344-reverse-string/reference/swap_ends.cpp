class Solution {
public:
    void reverseString(vector<char>& s) {
        // Past the middle, each pair would be swapped back.
        for (int left = 0, right = s.size() - 1; left < right; left++, right--) {
            swap(s[left], s[right]);
        }
    }
};
