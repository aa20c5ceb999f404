class Solution {
    public int findCircleNum(int[][] isConnected) {
        int n = isConnected.length, provinces = 0;
        boolean[] seen = new boolean[n];
        Deque<Integer> stack = new ArrayDeque<>();
        for (int first = 0; first < n; first++) {
            if (seen[first]) continue;
            provinces++; // No earlier search reached this city.
            seen[first] = true;
            stack.push(first);
            while (!stack.isEmpty()) {
                int city = stack.pop();
                for (int other = 0; other < n; other++) {
                    if (isConnected[city][other] == 0 || seen[other]) continue;
                    seen[other] = true;
                    stack.push(other);
                }
            }
        }
        return provinces;
    }
}
