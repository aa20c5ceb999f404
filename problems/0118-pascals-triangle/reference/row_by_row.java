class Solution {
    public List<List<Integer>> generate(int numRows) {
        List<List<Integer>> triangle = new ArrayList<>();
        for (int r = 0; r < numRows; r++) {
            List<Integer> row = new ArrayList<>(Collections.nCopies(r + 1, 1));
            for (int col = 1; col < r; col++) { // The two ends stay 1.
                row.set(col, triangle.get(r - 1).get(col - 1) + triangle.get(r - 1).get(col));
            }
            triangle.add(row);
        }
        return triangle;
    }
}
