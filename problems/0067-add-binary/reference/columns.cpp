class Solution {
public:
    string addBinary(string a, string b) {
        string digits;  // Lowest first.
        int i = a.size() - 1, j = b.size() - 1, carry = 0;
        while (i >= 0 || j >= 0 || carry > 0) {
            int total = carry;
            if (i >= 0) {
                total += a[i--] - '0';
            }
            if (j >= 0) {
                total += b[j--] - '0';
            }
            digits += '0' + total % 2;
            carry = total / 2;
        }
        ranges::reverse(digits);
        return digits;
    }
};
