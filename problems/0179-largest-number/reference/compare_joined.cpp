class Solution {
public:
    string largestNumber(vector<int>& nums) {
        vector<string> words;
        for (int number : nums) words.push_back(to_string(number));
        // The greater joining goes first.
        ranges::sort(words, [](const string& a, const string& b) { return a + b > b + a; });
        string result;
        for (const string& word : words) result += word;
        return result[0] == '0' ? "0" : result;
    }
};
