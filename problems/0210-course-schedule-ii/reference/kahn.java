class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int i = 0; i < numCourses; i++) unlocks.add(new ArrayList<>());
        int[] inDegree = new int[numCourses]; // How many courses each still waits for.
        for (int[] pair : prerequisites) {
            unlocks.get(pair[1]).add(pair[0]);
            inDegree[pair[0]]++;
        }

        int[] order = new int[numCourses];
        int size = 0;
        for (int course = 0; course < numCourses; course++) {
            if (inDegree[course] == 0) order[size++] = course;
        }
        // The order is its own queue.
        for (int head = 0; head < size; head++) {
            for (int later : unlocks.get(order[head])) {
                if (--inDegree[later] == 0) order[size++] = later;
            }
        }
        return size == numCourses ? order : new int[0];
    }
}
