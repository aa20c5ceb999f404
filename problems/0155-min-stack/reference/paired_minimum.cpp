class MinStack {
    // Each entry is a value, and the minimum of that value and all below it.
    vector<pair<int, int>> entries;

public:
    void push(int val) {
        int least = entries.empty() ? val : min(val, getMin());
        entries.emplace_back(val, least);
    }

    void pop() {
        entries.pop_back();
    }

    int top() {
        return entries.back().first;
    }

    int getMin() {
        return entries.back().second;
    }
};
