class Solution {
    public List<List<String>> partition(String s) {
        List<List<String>> found = new ArrayList<>();
        cut(s, 0, new ArrayList<>(), found);
        return found;
    }

    private void cut(String s, int start, List<String> pieces, List<List<String>> found) {
        if (start == s.length()) {
            found.add(new ArrayList<>(pieces));
        }
        // Try every end: a longer piece can be a palindrome when a shorter one is not.
        for (int end = start + 1; end <= s.length(); end++) {
            if (isPalindrome(s, start, end - 1)) {
                pieces.add(s.substring(start, end));
                cut(s, end, pieces, found);
                pieces.remove(pieces.size() - 1);
            }
        }
    }

    private boolean isPalindrome(String s, int left, int right) {
        while (left < right) {
            if (s.charAt(left++) != s.charAt(right--)) {
                return false;
            }
        }
        return true;
    }
}
