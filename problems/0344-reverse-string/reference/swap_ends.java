class Solution {
    public void reverseString(char[] s) {
        // Past the middle, each pair would be swapped back.
        for (int left = 0, right = s.length - 1; left < right; left++, right--) {
            char held = s[left];
            s[left] = s[right];
            s[right] = held;
        }
    }
}
