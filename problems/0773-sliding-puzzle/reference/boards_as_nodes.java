class Solution {
    // The positions beside each one, with 0 1 2 above 3 4 5.
    private static final int[][] NEIGHBOURS = {
        {1, 3}, {0, 2, 4}, {1, 5}, {0, 4}, {1, 3, 5}, {2, 4}};

    public int slidingPuzzle(int[][] board) {
        StringBuilder start = new StringBuilder();
        for (int[] row : board) {
            for (int tile : row) start.append(tile);
        }
        Set<String> seen = new HashSet<>(List.of(start.toString()));
        Queue<String> queue = new ArrayDeque<>(seen);
        for (int moves = 0; !queue.isEmpty(); moves++) {
            for (int count = queue.size(); count > 0; count--) {
                String tiles = queue.remove();
                if (tiles.equals("123450")) return moves;
                int gap = tiles.indexOf('0');
                for (int other : NEIGHBOURS[gap]) {
                    char[] cells = tiles.toCharArray();
                    cells[gap] = cells[other];
                    cells[other] = '0';
                    String slid = new String(cells);
                    if (seen.add(slid)) queue.add(slid);
                }
            }
        }
        return -1;
    }
}
