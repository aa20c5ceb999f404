class Solution {
public:
    int tribonacci(int n) {
        if (n == 0) return 0;
        // c starts as term 2, which is also the answer for term 1.
        int a = 0, b = 1, c = 1;
        for (int i = 2; i < n; i++) {
            int next = a + b + c;
            a = b;
            b = c;
            c = next;
        }
        return c;
    }
};
