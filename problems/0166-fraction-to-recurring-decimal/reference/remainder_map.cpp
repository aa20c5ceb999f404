class Solution {
public:
    string fractionToDecimal(int numerator, int denominator) {
        long long top = llabs(numerator), below = llabs(denominator), remainder = top % below;
        string text = 1LL * numerator * denominator < 0 ? "-" : "";
        text += to_string(top / below) + (remainder == 0 ? "" : ".");
        unordered_map<long long, size_t> position;  // Where each remainder's digit was written.
        for (; remainder != 0; remainder = remainder * 10 % below) {
            if (position.contains(remainder)) return text.insert(position[remainder], "(") + ")";
            position[remainder] = text.size();
            text += '0' + remainder * 10 / below;
        }
        return text;
    }
};
