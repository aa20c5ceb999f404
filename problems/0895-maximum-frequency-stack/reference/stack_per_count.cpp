class FreqStack {
    unordered_map<int, size_t> counts;
    vector<vector<int>> levels;  // Level k holds each value's copy number k + 1.

public:
    void push(int val) {
        size_t count = ++counts[val];
        if (count > levels.size()) levels.emplace_back();
        levels[count - 1].push_back(val);
    }

    int pop() {
        int val = levels.back().back();
        levels.back().pop_back();
        counts[val]--;
        if (levels.back().empty()) levels.pop_back();
        return val;
    }
};
