class Solution {
    public String reorganizeString(String s) {
        int n = s.length(), commonest = 0, place = 0;
        int[] counts = new int[26];
        for (char letter : s.toCharArray()) {
            if (++counts[letter - 'a'] > counts[commonest]) commonest = letter - 'a';
        }
        if (counts[commonest] > (n + 1) / 2) return "";
        char[] result = new char[n];
        // The commonest goes first. The order of the others does not matter.
        for (int i = 0; i < 26; i++) {
            int letter = (commonest + i) % 26;
            for (int copy = 0; copy < counts[letter]; copy++, place += 2) {
                if (place >= n) place = 1;
                result[place] = (char) ('a' + letter);
            }
        }
        return new String(result);
    }
}
