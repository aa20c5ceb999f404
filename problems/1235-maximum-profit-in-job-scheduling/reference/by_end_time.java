class Solution {
    public int jobScheduling(int[] startTime, int[] endTime, int[] profit) {
        int n = profit.length;
        int[][] jobs = new int[n][];
        Arrays.setAll(jobs, i -> new int[] {endTime[i], startTime[i], profit[i]});
        Arrays.sort(jobs, Comparator.comparingInt(job -> job[0]));
        int[] best = new int[n + 1]; // best[i] is the most from the first i jobs.
        for (int i = 0; i < n; i++) {
            int low = 0, high = i; // Count the jobs that end by this one's start.
            while (low < high) {
                int middle = (low + high) / 2;
                if (jobs[middle][0] <= jobs[i][1])
                    low = middle + 1;
                else
                    high = middle;
            }
            best[i + 1] = Math.max(best[i], best[low] + jobs[i][2]);
        }
        return best[n];
    }
}
