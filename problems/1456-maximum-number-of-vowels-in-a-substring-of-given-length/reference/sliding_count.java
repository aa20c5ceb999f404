class Solution {
    public int maxVowels(String s, int k) {
        int count = 0, best = 0;
        for (int end = 0; end < s.length(); end++) {
            if (isVowel(s.charAt(end))) {
                count++;
            }
            if (end >= k && isVowel(s.charAt(end - k))) {
                count--; // That letter has just left the window.
            }
            best = Math.max(best, count);
        }
        return best;
    }

    private boolean isVowel(char letter) {
        return "aeiou".indexOf(letter) >= 0;
    }
}
