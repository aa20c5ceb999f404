class Solution {
    public int[][] buildMatrix(int k, int[][] rowConditions, int[][] colConditions) {
        List<Integer> rows = ordered(k, rowConditions), cols = ordered(k, colConditions);
        if (rows.size() < k || cols.size() < k) return new int[0][];
        int[][] matrix = new int[k][k];
        for (int row = 0; row < k; row++) matrix[row][cols.indexOf(rows.get(row))] = rows.get(row);
        return matrix;
    }

    // A topological order. It is short if there is a cycle.
    private List<Integer> ordered(int k, int[][] conditions) {
        List<List<Integer>> later = new ArrayList<>();
        for (int number = 0; number <= k; number++) later.add(new ArrayList<>());
        int[] inDegree = new int[k + 1];
        for (int[] pair : conditions) {
            later.get(pair[0]).add(pair[1]);
            inDegree[pair[1]]++;
        }
        List<Integer> order = new ArrayList<>();
        for (int number = 1; number <= k; number++) {
            if (inDegree[number] == 0) order.add(number);
        }
        for (int at = 0; at < order.size(); at++) {
            for (int other : later.get(order.get(at))) {
                if (--inDegree[other] == 0) order.add(other);
            }
        }
        return order;
    }
}
