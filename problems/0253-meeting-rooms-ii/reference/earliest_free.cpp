class Solution {
public:
    int minMeetingRooms(vector<vector<int>>& intervals) {
        ranges::sort(intervals);
        priority_queue<int, vector<int>, greater<>> rooms;  // When each room becomes free.
        for (const auto& meeting : intervals) {
            if (!rooms.empty() && rooms.top() <= meeting[0]) {
                rooms.pop();
            }
            rooms.push(meeting[1]);
        }
        return rooms.size();
    }
};
