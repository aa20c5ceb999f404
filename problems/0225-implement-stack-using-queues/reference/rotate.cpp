class MyStack {
    queue<int> items;  // Newest first.

public:
    void push(int x) {
        items.push(x);
        // Send each older item behind the new one.
        for (size_t i = 1; i < items.size(); i++) items.push(pop());
    }

    int pop() {
        int front = items.front();
        items.pop();
        return front;
    }

    int top() {
        return items.front();
    }

    bool empty() {
        return items.empty();
    }
};
