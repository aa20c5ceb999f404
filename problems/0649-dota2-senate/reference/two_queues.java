class Solution {
    public String predictPartyVictory(String senate) {
        int n = senate.length();
        Queue<Integer> radiant = new ArrayDeque<>(), dire = new ArrayDeque<>();
        for (int turn = 0; turn < n; turn++) {
            if (senate.charAt(turn) == 'R')
                radiant.add(turn);
            else
                dire.add(turn);
        }
        while (!radiant.isEmpty() && !dire.isEmpty()) {
            int r = radiant.remove(), d = dire.remove();
            // The earlier senator silences the other, and acts again in the next round.
            if (r < d)
                radiant.add(r + n);
            else
                dire.add(d + n);
        }
        return dire.isEmpty() ? "Radiant" : "Dire";
    }
}
