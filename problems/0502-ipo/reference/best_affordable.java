class Solution {
    public int findMaximizedCapital(int k, int w, int[] profits, int[] capital) {
        int n = profits.length;
        int[][] projects = new int[n][];
        Arrays.setAll(projects, i -> new int[] {capital[i], profits[i]});
        Arrays.sort(projects, Comparator.comparingInt(project -> project[0]));

        PriorityQueue<Integer> affordable = new PriorityQueue<>(Comparator.reverseOrder());
        int unlocked = 0;
        for (int round = 0; round < k; round++) {
            while (unlocked < n && projects[unlocked][0] <= w) {
                affordable.add(projects[unlocked++][1]);
            }
            if (affordable.isEmpty()) {
                break; // Nothing more can come within reach.
            }
            w += affordable.poll();
        }
        return w;
    }
}
