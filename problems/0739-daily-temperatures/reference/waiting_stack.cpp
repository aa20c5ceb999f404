class Solution {
public:
    vector<int> dailyTemperatures(vector<int>& temperatures) {
        int n = temperatures.size();
        vector<int> waits(n);
        // Indices of days with no warmer day yet. Their temperatures never rise.
        stack<int> waiting;
        for (int today = 0; today < n; today++) {
            while (!waiting.empty() && temperatures[waiting.top()] < temperatures[today]) {
                int day = waiting.top();
                waiting.pop();
                waits[day] = today - day;
            }
            waiting.push(today);
        }
        return waits;
    }
};
