class Solution {
public:
    int minMutation(string startGene, string endGene, vector<string>& bank) {
        unordered_set<string> unused(bank.begin(), bank.end());
        queue<pair<string, int>> waiting;
        waiting.push({startGene, 0});
        while (!waiting.empty()) {
            auto [gene, mutations] = waiting.front();
            waiting.pop();
            if (gene == endGene) return mutations;
            for (size_t i = 0; i < gene.size(); i++) {
                string mutant = gene;
                for (char letter : {'A', 'C', 'G', 'T'}) {
                    mutant[i] = letter;
                    // Erase it now, so that it is queued only once.
                    if (unused.erase(mutant)) waiting.push({mutant, mutations + 1});
                }
            }
        }
        return -1;
    }
};
