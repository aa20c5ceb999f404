class Solution {
public:
    bool canVisitAllRooms(vector<vector<int>>& rooms) {
        vector<bool> opened(rooms.size());
        opened[0] = true;
        vector<int> waiting{0};  // Rooms that we can open, but have not searched.
        while (!waiting.empty()) {
            int room = waiting.back();
            waiting.pop_back();
            for (int key : rooms[room]) {
                if (opened[key]) continue;
                opened[key] = true;
                waiting.push_back(key);
            }
        }
        return count(opened.begin(), opened.end(), false) == 0;
    }
};
