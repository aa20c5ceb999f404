class Solution {
public:
    bool isHappy(int n) {
        int slow = n, fast = step(n);
        while (slow != fast) {  // They meet in the loop that the sequence ends in.
            slow = step(slow);
            fast = step(step(fast));
        }
        return slow == 1;
    }

private:
    int step(int number) {
        int total = 0;
        for (; number > 0; number /= 10) {
            int digit = number % 10;
            total += digit * digit;
        }
        return total;
    }
};
