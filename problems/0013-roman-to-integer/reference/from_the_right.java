class Solution {
    public int romanToInt(String s) {
        Map<Character, Integer> worth =
            Map.of('I', 1, 'V', 5, 'X', 10, 'L', 50, 'C', 100, 'D', 500, 'M', 1000);
        int total = 0;
        int after = 0; // The value of the symbol to the right.
        for (int i = s.length() - 1; i >= 0; i--) {
            int value = worth.get(s.charAt(i));
            total += value < after ? -value : value;
            after = value;
        }
        return total;
    }
}
