class Solution {
public:
    vector<bool> checkIfPrerequisite(int numCourses, vector<vector<int>>& prerequisites,
                                     vector<vector<int>>& queries) {
        vector<vector<char>> before(numCourses, vector<char>(numCourses));
        for (const auto& pair : prerequisites) before[pair[0]][pair[1]] = true;
        // The loop over the middle must be the outermost.
        for (int middle = 0; middle < numCourses; middle++) {
            for (auto& row : before) {
                if (!row[middle]) continue;
                for (int b = 0; b < numCourses; b++) row[b] |= before[middle][b];
            }
        }
        vector<bool> answers;
        for (const auto& query : queries) answers.push_back(before[query[0]][query[1]]);
        return answers;
    }
};
