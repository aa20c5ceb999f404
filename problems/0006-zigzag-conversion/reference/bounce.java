class Solution {
    public String convert(String s, int numRows) {
        if (numRows == 1) {
            return s; // There is nowhere to turn.
        }
        StringBuilder[] rows = new StringBuilder[numRows];
        Arrays.setAll(rows, unused -> new StringBuilder());
        int row = 0, step = 1;
        for (char symbol : s.toCharArray()) {
            rows[row].append(symbol);
            row += step;
            if (row == 0 || row == numRows - 1) {
                step = -step;
            }
        }
        return String.join("", rows);
    }
}
