class Solution {
public:
    int mostBooked(int n, vector<vector<int>>& meetings) {
        using Booking = pair<long long, int>;  // Delays add up past 32 bits.
        ranges::sort(meetings);
        priority_queue<int, vector<int>, greater<>> idle;
        for (int room = 0; room < n; room++) idle.push(room);
        priority_queue<Booking, vector<Booking>, greater<>> busy;
        vector<int> held(n);
        for (const auto& meeting : meetings) {
            for (; !busy.empty() && busy.top().first <= meeting[0]; busy.pop()) {
                idle.push(busy.top().second);
            }
            auto [begins, room] = idle.empty() ? busy.top() : Booking(meeting[0], idle.top());
            if (idle.empty())
                busy.pop();
            else
                idle.pop();
            busy.emplace(begins + meeting[1] - meeting[0], room);
            held[room]++;
        }
        return ranges::max_element(held) - held.begin();
    }
};
