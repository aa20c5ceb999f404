class Solution {
    public String countAndSay(int n) {
        String term = "1";
        for (int step = 1; step < n; step++) {
            StringBuilder next = new StringBuilder();
            for (int start = 0, end = 0; start < term.length(); start = end) {
                // Move just past this run.
                while (end < term.length() && term.charAt(end) == term.charAt(start)) end++;
                next.append(end - start).append(term.charAt(start));
            }
            term = next.toString();
        }
        return term;
    }
}
