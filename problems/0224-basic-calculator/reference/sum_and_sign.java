class Solution {
    public int calculate(String s) {
        // For each open bracket, the total before it and the sign in front of it.
        Deque<int[]> outer = new ArrayDeque<>();
        int total = 0, sign = 1, number = 0;
        for (char symbol : s.toCharArray()) {
            if (Character.isDigit(symbol)) {
                number = number * 10 + (symbol - '0');
            } else if (symbol == '+' || symbol == '-') {
                total += sign * number;
                sign = symbol == '+' ? 1 : -1;
                number = 0;
            } else if (symbol == '(') {
                outer.push(new int[] {total, sign});
                total = 0;
                sign = 1;
            } else if (symbol == ')') {
                // The bracket's value becomes the current number of the level outside.
                number = total + sign * number;
                int[] saved = outer.pop();
                total = saved[0];
                sign = saved[1];
            }
        }
        return total + sign * number;
    }
}
