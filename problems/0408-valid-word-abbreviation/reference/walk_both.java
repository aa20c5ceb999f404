class Solution {
    public boolean validWordAbbreviation(String word, String abbr) {
        int i = 0, j = 0;
        while (i < word.length() && j < abbr.length()) {
            if (!Character.isDigit(abbr.charAt(j))) {
                if (word.charAt(i++) != abbr.charAt(j++)) return false;
                continue;
            }
            if (abbr.charAt(j) == '0') return false; // A leading zero.
            int length = 0;
            while (j < abbr.length() && Character.isDigit(abbr.charAt(j))) {
                length = length * 10 + (abbr.charAt(j++) - '0');
            }
            i += length;
        }
        return i == word.length() && j == abbr.length();
    }
}
