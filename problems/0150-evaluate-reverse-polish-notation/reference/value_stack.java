class Solution {
    public int evalRPN(String[] tokens) {
        Deque<Integer> values = new ArrayDeque<>();
        for (String token : tokens) {
            if (!"+-*/".contains(token)) {
                values.push(Integer.parseInt(token));
                continue;
            }
            // The right operand was pushed last, so it comes off first.
            int right = values.pop();
            int left = values.pop();
            switch (token) {
                case "+" -> values.push(left + right);
                case "-" -> values.push(left - right);
                case "*" -> values.push(left * right);
                default -> values.push(left / right);
            }
        }
        return values.pop();
    }
}
