class Solution {
    public String reverseVowels(String s) {
        char[] letters = s.toCharArray(); // A string cannot be changed.
        int left = 0, right = letters.length - 1;
        while (left < right) {
            if (!isVowel(letters[left])) {
                left++;
            } else if (!isVowel(letters[right])) {
                right--;
            } else {
                char held = letters[left];
                letters[left++] = letters[right];
                letters[right--] = held;
            }
        }
        return new String(letters);
    }

    private boolean isVowel(char letter) {
        return "aeiouAEIOU".indexOf(letter) >= 0;
    }
}
