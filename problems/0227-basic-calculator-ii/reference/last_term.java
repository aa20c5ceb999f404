class Solution {
    public int calculate(String s) {
        int total = 0, term = 0, number = 0;
        char operator = '+'; // The one before the number that is being read.
        for (int i = 0; i <= s.length(); i++) {
            char character = i < s.length() ? s.charAt(i) : '+';
            if (Character.isDigit(character)) {
                number = number * 10 + (character - '0');
            } else if (character != ' ') {
                switch (operator) {
                    case '*' -> term *= number;
                    case '/' -> term /= number;
                    default -> {
                        total += term;
                        term = operator == '+' ? number : -number;
                    }
                }
                operator = character;
                number = 0;
            }
        }
        return total + term;
    }
}
