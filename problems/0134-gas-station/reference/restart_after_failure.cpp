class Solution {
public:
    int canCompleteCircuit(vector<int>& gas, vector<int>& cost) {
        int start = 0, tank = 0, total = 0;
        for (int station = 0; station < (int)gas.size(); station++) {
            int gain = gas[station] - cost[station];
            total += gain;
            tank += gain;
            if (tank < 0) {  // No station from start to here can work.
                start = station + 1;
                tank = 0;
            }
        }
        return total >= 0 ? start : -1;
    }
};
