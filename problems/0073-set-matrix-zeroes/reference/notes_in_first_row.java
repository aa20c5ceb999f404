class Solution {
    public void setZeroes(int[][] matrix) {
        int[] notes = matrix[0]; // A zero here means that the column must be cleared.
        boolean clearFirst = hasZero(notes);
        for (int[] row : matrix) {
            for (int c = 0; c < row.length; c++) {
                if (row[c] == 0) {
                    notes[c] = 0;
                }
            }
        }
        for (int r = 1; r < matrix.length; r++) {
            boolean clearRow = hasZero(matrix[r]);
            for (int c = 0; c < notes.length; c++) {
                if (clearRow || notes[c] == 0) {
                    matrix[r][c] = 0;
                }
            }
        }
        if (clearFirst) {
            Arrays.fill(notes, 0);
        }
    }

    private boolean hasZero(int[] row) {
        return Arrays.stream(row).anyMatch(value -> value == 0);
    }
}
