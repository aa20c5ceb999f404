class WindowSum {
    size_t size;
    queue<int> recent;
    int sum = 0;  // Always the sum of `recent`.

public:
    WindowSum(int size) : size(size) {}

    void add(int value) {
        recent.push(value);
        sum += value;
        if (recent.size() > size) {
            sum -= recent.front();
            recent.pop();
        }
    }

    int total() {
        return sum;
    }
};
