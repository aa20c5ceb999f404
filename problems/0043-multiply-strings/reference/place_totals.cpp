class Solution {
public:
    string multiply(string num1, string num2) {
        int m = num1.size(), n = num2.size();
        vector<int> places(m + n);  // The lowest place comes first.
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                places[i + j] += (num1[m - 1 - i] - '0') * (num2[n - 1 - j] - '0');
            }
        }
        for (int place = 1; place < m + n; place++) {
            places[place] += places[place - 1] / 10;
            places[place - 1] %= 10;
        }
        while (places.size() > 1 && places.back() == 0) {
            places.pop_back();
        }
        string product;
        for (int place = places.size() - 1; place >= 0; place--) {
            product += '0' + places[place];
        }
        return product;
    }
};
