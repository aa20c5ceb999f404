class Solution {
public:
    vector<string> findItinerary(vector<vector<string>>& tickets) {
        // In falling order, so that the smallest destination is at the back.
        sort(tickets.rbegin(), tickets.rend());
        for (const auto& ticket : tickets) departures[ticket[0]].push_back(ticket[1]);
        vector<string> finished;
        fly("JFK", finished);
        reverse(finished.begin(), finished.end());
        return finished;
    }

private:
    unordered_map<string, vector<string>> departures;

    void fly(const string& airport, vector<string>& finished) {
        vector<string>& destinations = departures[airport];
        while (!destinations.empty()) {
            string next = destinations.back();
            destinations.pop_back();
            fly(next, finished);
        }
        finished.push_back(airport);  // Stuck: this is the last stop that is not yet recorded.
    }
};
