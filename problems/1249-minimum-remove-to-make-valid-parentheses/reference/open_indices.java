class Solution {
    public String minRemoveToMakeValid(String s) {
        char[] kept = s.toCharArray();
        Deque<Integer> opened = new ArrayDeque<>(); // The `(`s with no partner yet.
        for (int i = 0; i < kept.length; i++) {
            if (kept[i] == '(')
                opened.push(i);
            else if (kept[i] == ')' && opened.poll() == null)
                kept[i] = ' ';
        }
        for (int i : opened) kept[i] = ' ';
        return new String(kept).replace(" ", "");
    }
}
