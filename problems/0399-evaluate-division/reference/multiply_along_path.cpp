class Solution {
public:
    vector<double> calcEquation(vector<vector<string>>& equations, vector<double>& values,
                                vector<vector<string>>& queries) {
        edges.clear();
        for (size_t i = 0; i < values.size(); i++) {
            const string &top = equations[i][0], &bottom = equations[i][1];
            edges[top].push_back({bottom, values[i]});
            edges[bottom].push_back({top, 1 / values[i]});
        }
        vector<double> answers;
        for (const auto& query : queries) answers.push_back(divide(query[0], query[1]));
        return answers;
    }

private:
    unordered_map<string, vector<pair<string, double>>> edges;

    double divide(const string& top, const string& bottom) {
        if (!edges.contains(top)) return -1;
        unordered_set<string> seen{top};
        stack<pair<string, double>> waiting;
        waiting.push({top, 1});
        while (!waiting.empty()) {
            auto [name, ratio] = waiting.top();  // ratio is top / name.
            waiting.pop();
            if (name == bottom) return ratio;
            for (const auto& [other, weight] : edges[name]) {
                if (seen.insert(other).second) waiting.push({other, ratio * weight});
            }
        }
        return -1;
    }
};
