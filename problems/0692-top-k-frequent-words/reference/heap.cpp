class Solution {
public:
    vector<string> topKFrequent(vector<string>& words, int k) {
        unordered_map<string, int> counts;
        for (const string& word : words) counts[word]++;
        vector<pair<int, string>> keys;  // The least pair is the best word.
        for (const auto& [word, count] : counts) keys.emplace_back(-count, word);
        priority_queue heap(greater<>(), std::move(keys));
        vector<string> best;
        for (; k > 0; k--, heap.pop()) best.push_back(heap.top().second);
        return best;
    }
};
