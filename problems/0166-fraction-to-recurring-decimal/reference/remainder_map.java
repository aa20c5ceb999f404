class Solution {
    public String fractionToDecimal(int numerator, int denominator) {
        StringBuilder text = new StringBuilder((long) numerator * denominator < 0 ? "-" : "");
        long top = Math.abs((long) numerator), below = Math.abs((long) denominator);
        long remainder = top % below;
        text.append(top / below).append(remainder == 0 ? "" : ".");
        Map<Long, Integer> position = new HashMap<>(); // Where each remainder's digit was written.
        for (; remainder != 0; remainder = remainder * 10 % below) {
            Integer start = position.put(remainder, text.length());
            if (start != null) return text.insert(start, "(").append(')').toString();
            text.append(remainder * 10 / below);
        }
        return text.toString();
    }
}
