class Solution {
    public boolean isValid(String s) {
        // The top is the only closer that may come next.
        Deque<Character> expected = new ArrayDeque<>();
        for (char bracket : s.toCharArray()) {
            if (bracket == '(')
                expected.push(')');
            else if (bracket == '[')
                expected.push(']');
            else if (bracket == '{')
                expected.push('}');
            else if (expected.isEmpty() || expected.pop() != bracket)
                return false;
        }
        return expected.isEmpty();
    }
}
