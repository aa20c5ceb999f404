class MaxStack {
public:
    void push(int x) {
        newest.emplace(x, gone.size());
        greatest.emplace(x, gone.size());
        gone.push_back(false);
    }

    int top() {
        while (gone[newest.top().second]) newest.pop();
        return newest.top().first;
    }

    int pop() {
        int value = top();
        gone[newest.top().second] = true;
        return value;
    }

    int peekMax() {
        while (gone[greatest.top().second]) greatest.pop();
        return greatest.top().first;
    }

    int popMax() {
        int value = peekMax();
        gone[greatest.top().second] = true;
        return value;
    }

private:
    // Each entry is a value and the index of its push. A removed one stays until it reaches a top.
    stack<pair<int, int>> newest;
    priority_queue<pair<int, int>> greatest;
    vector<bool> gone;
};
