class Solution {
    public int longestValidParentheses(String s) {
        Deque<Integer> stack =
            new ArrayDeque<>(List.of(-1)); // Everything after the top is balanced.
        int longest = 0;
        for (int i = 0; i < s.length(); i++) {
            if (s.charAt(i) == ')') stack.pop();
            // A `)` with no partner becomes the new wall.
            if (s.charAt(i) == '(' || stack.isEmpty()) stack.push(i);
            longest = Math.max(longest, i - stack.peek());
        }
        return longest;
    }
}
