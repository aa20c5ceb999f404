class Solution {
public:
    string reverseVowels(string s) {
        auto isVowel = [](char letter) {
            return string_view("aeiouAEIOU").find(letter) != string_view::npos;
        };
        int left = 0, right = s.size() - 1;
        while (left < right) {
            if (!isVowel(s[left])) {
                left++;
            } else if (!isVowel(s[right])) {
                right--;
            } else {
                swap(s[left++], s[right--]);
            }
        }
        return s;
    }
};
