class Solution {
public:
    vector<string> letterCombinations(string digits) {
        vector<string> found;
        string word;
        spell(digits, 0, word, found);
        return found;
    }

private:
    const vector<string> KEYS = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    void spell(const string& digits, size_t index, string& word, vector<string>& found) {
        if (index == digits.size()) {
            found.push_back(word);
            return;
        }
        for (char letter : KEYS[digits[index] - '2']) {
            word.push_back(letter);
            spell(digits, index + 1, word, found);
            // Free this position for the key's next letter.
            word.pop_back();
        }
    }
};
