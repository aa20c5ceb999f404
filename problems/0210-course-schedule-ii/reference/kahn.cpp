class Solution {
public:
    vector<int> findOrder(int numCourses, vector<vector<int>>& prerequisites) {
        vector<vector<int>> unlocks(numCourses);
        vector<int> inDegree(numCourses);  // How many courses each still waits for.
        for (const auto& pair : prerequisites) {
            unlocks[pair[1]].push_back(pair[0]);
            inDegree[pair[0]]++;
        }

        vector<int> order;
        for (int course = 0; course < numCourses; course++) {
            if (inDegree[course] == 0) order.push_back(course);
        }
        // The order is its own queue.
        for (size_t head = 0; head < order.size(); head++) {
            for (int later : unlocks[order[head]]) {
                if (--inDegree[later] == 0) order.push_back(later);
            }
        }
        if (ssize(order) < numCourses) return {};
        return order;
    }
};
