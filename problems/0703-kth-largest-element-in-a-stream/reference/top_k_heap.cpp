class KthLargest {
    size_t k;
    priority_queue<int, vector<int>, greater<>> largest;  // The weakest of them is on top.

public:
    KthLargest(int k, vector<int>& nums) : k(k) {
        for (int number : nums) {
            add(number);
        }
    }

    int add(int val) {
        largest.push(val);
        if (largest.size() > k) {
            largest.pop();
        }
        return largest.top();
    }
};
