class MyQueue {
    stack<int> inbox;
    stack<int> outbox;  // Older than all of the inbox, with the oldest on top.

public:
    void push(int x) {
        inbox.push(x);
    }

    int pop() {
        int front = peek();
        outbox.pop();
        return front;
    }

    int peek() {
        if (outbox.empty()) {
            for (; !inbox.empty(); inbox.pop()) outbox.push(inbox.top());
        }
        return outbox.top();
    }

    bool empty() {
        return inbox.empty() && outbox.empty();
    }
};
