class Solution {
    public boolean canFinish(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] inDegree = new int[numCourses]; // How many courses each still waits for.
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            inDegree[pair[0]]++;
        }

        Deque<Integer> ready = new ArrayDeque<>();
        for (int course = 0; course < numCourses; course++) {
            if (inDegree[course] == 0) ready.push(course);
        }
        int taken = 0;
        while (!ready.isEmpty()) {
            int course = ready.pop();
            taken++;
            for (int later : unlocks.get(course)) {
                if (--inDegree[later] == 0) ready.push(later);
            }
        }
        return taken == numCourses; // A course on a cycle never becomes ready.
    }
}
