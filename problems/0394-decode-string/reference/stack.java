class Solution {
    private record Saved(StringBuilder before, int times) {}

    public String decodeString(String s) {
        // For each open bracket, the text before it and its count.
        Deque<Saved> outer = new ArrayDeque<>();
        StringBuilder text = new StringBuilder();
        int count = 0;
        for (char symbol : s.toCharArray()) {
            if (Character.isDigit(symbol)) {
                count = count * 10 + (symbol - '0');
            } else if (symbol == '[') {
                outer.push(new Saved(text, count));
                text = new StringBuilder();
                count = 0;
            } else if (symbol == ']') {
                Saved saved = outer.pop();
                text = saved.before().append(text.toString().repeat(saved.times()));
            } else {
                text.append(symbol);
            }
        }
        return text.toString();
    }
}
