class Solution {
    public int minJumps(int[] arr) {
        int n = arr.length;
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int i = 0; i < n; i++) groups.computeIfAbsent(arr[i], k -> new ArrayList<>()).add(i);

        int[] jumps = new int[n];
        Arrays.fill(jumps, -1);
        jumps[0] = 0;
        Queue<Integer> queue = new ArrayDeque<>(List.of(0));
        while (!queue.isEmpty()) {
            int at = queue.remove();
            List<Integer> onward = groups.get(arr[at]);
            onward.add(at - 1);
            onward.add(at + 1);
            for (int to : onward) {
                if (to < 0 || to >= n || jumps[to] >= 0) continue;
                jumps[to] = jumps[at] + 1;
                queue.add(to);
            }
            onward.clear(); // The group is never scanned again.
        }
        return jumps[n - 1];
    }
}
