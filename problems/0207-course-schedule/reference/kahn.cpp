class Solution {
public:
    bool canFinish(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> inDegree(numCourses);  // How many courses each still waits for.
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            inDegree[pair[0]]++;
        }

        vector<int> ready;
        for (int course = 0; course < numCourses; course++) {
            if (inDegree[course] == 0) ready.push_back(course);
        }
        int taken = 0;
        while (!ready.empty()) {
            int course = ready.back();
            ready.pop_back();
            taken++;
            for (int later : unlocks[course]) {
                if (--inDegree[later] == 0) ready.push_back(later);
            }
        }
        return taken == numCourses;  // A course on a cycle never becomes ready.
    }
};
