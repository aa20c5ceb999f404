class Solution {
    public List<Boolean> checkIfPrerequisite(
        int numCourses, int[][] prerequisites, int[][] queries) {
        int n = numCourses;
        boolean[][] before = new boolean[n][n];
        for (int[] pair : prerequisites) before[pair[0]][pair[1]] = true;
        // The loop over the middle must be the outermost.
        for (int middle = 0; middle < n; middle++) {
            for (int a = 0; a < n; a++) {
                for (int b = 0; b < n; b++) before[a][b] |= before[a][middle] && before[middle][b];
            }
        }
        List<Boolean> answers = new ArrayList<>();
        for (int[] query : queries) answers.add(before[query[0]][query[1]]);
        return answers;
    }
}
