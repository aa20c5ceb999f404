class Solution {
    public int minAddToMakeValid(String s) {
        int opened = 0, added = 0;
        for (char bracket : s.toCharArray()) {
            if (bracket == '(')
                opened++;
            else if (opened > 0)
                opened--;
            else
                added++; // Nothing later can match this one.
        }
        return added + opened;
    }
}
