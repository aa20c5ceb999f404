class Solution {
public:
    string predictPartyVictory(string senate) {
        int n = senate.size();
        queue<int> radiant, dire;
        for (int turn = 0; turn < n; turn++) {
            if (senate[turn] == 'R')
                radiant.push(turn);
            else
                dire.push(turn);
        }
        while (!radiant.empty() && !dire.empty()) {
            int r = radiant.front(), d = dire.front();
            radiant.pop();
            dire.pop();
            // The earlier senator silences the other, and acts again in the next round.
            if (r < d)
                radiant.push(r + n);
            else
                dire.push(d + n);
        }
        return dire.empty() ? "Radiant" : "Dire";
    }
};
