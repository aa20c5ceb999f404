class Solution {
public:
    int carFleet(int target, vector<int>& position, vector<int>& speed) {
        vector<pair<int, int>> cars;
        for (size_t i = 0; i < position.size(); i++) cars.emplace_back(position[i], speed[i]);
        sort(cars.begin(), cars.end());
        // The arrival times of the fleets so far. They fall from bottom to top.
        stack<double> fleets;
        for (auto [start, pace] : cars) {
            double arrival = double(target - start) / pace;
            // A fleet behind that would arrive no later runs into this car.
            while (!fleets.empty() && fleets.top() <= arrival) fleets.pop();
            fleets.push(arrival);
        }
        return fleets.size();
    }
};
