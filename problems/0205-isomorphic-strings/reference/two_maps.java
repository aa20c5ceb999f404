class Solution {
    public boolean isIsomorphic(String s, String t) {
        // Arrays serve as the maps, with 0 for a character that has no partner yet.
        char[] forwards = new char[128], backwards = new char[128];
        for (int i = 0; i < s.length(); i++) {
            char a = s.charAt(i), b = t.charAt(i);
            if (forwards[a] == 0 && backwards[b] == 0) {
                forwards[a] = b;
                backwards[b] = a;
            } else if (forwards[a] != b) {
                return false;
            }
        }
        return true;
    }
}
