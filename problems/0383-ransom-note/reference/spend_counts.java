class Solution {
    public boolean canConstruct(String ransomNote, String magazine) {
        int[] stock = new int[26];
        for (char letter : magazine.toCharArray()) stock[letter - 'a']++;
        for (char letter : ransomNote.toCharArray()) {
            // A negative count means that the note needs more copies than there are.
            if (--stock[letter - 'a'] < 0) return false;
        }
        return true;
    }
}
