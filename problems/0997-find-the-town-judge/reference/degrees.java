class Solution {
    public int findJudge(int n, int[][] trust) {
        int[] score = new int[n + 1]; // In-degree minus out-degree.
        for (int[] pair : trust) {
            score[pair[0]]--;
            score[pair[1]]++;
        }
        for (int person = 1; person <= n; person++) {
            if (score[person] == n - 1) return person;
        }
        return -1;
    }
}
