class Solution {
public:
    vector<int> exclusiveTime(int n, vector<string>& logs) {
        vector<int> spent(n);
        stack<int> calls;
        int last = 0;
        for (const string& log : logs) {
            bool isStart = log.find("start") != string::npos;
            // An end includes its own unit.
            int moment = stoi(log.substr(log.rfind(':') + 1)) + (isStart ? 0 : 1);
            if (!calls.empty()) spent[calls.top()] += moment - last;
            if (isStart)
                calls.push(stoi(log));
            else
                calls.pop();
            last = moment;
        }
        return spent;
    }
};
