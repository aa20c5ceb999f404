class Solution {
    public int leastInterval(char[] tasks, int n) {
        int[] counts = new int[26];
        for (char task : tasks) {
            counts[task - 'A']++;
        }
        int most = Arrays.stream(counts).max().getAsInt();
        int tied = (int) Arrays.stream(counts).filter(count -> count == most).count();
        int slots = (most - 1) * (n + 1) + tied; // The full rows, and the last.
        return Math.max(slots, tasks.length);
    }
}
