class Solution {
public:
    string convertToTitle(int columnNumber) {
        string letters;
        while (columnNumber > 0) {
            columnNumber--;  // There is no digit for zero.
            letters += 'A' + columnNumber % 26;
            columnNumber /= 26;
        }
        reverse(letters.begin(), letters.end());
        return letters;
    }
};
