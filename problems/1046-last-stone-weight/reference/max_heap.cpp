class Solution {
public:
    int lastStoneWeight(vector<int>& stones) {
        priority_queue<int> heap(stones.begin(), stones.end());  // The heaviest is on top.
        while (heap.size() > 1) {
            int heaviest = heap.top();
            heap.pop();
            int second = heap.top();
            heap.pop();
            if (heaviest > second) {
                heap.push(heaviest - second);
            }
        }
        return heap.empty() ? 0 : heap.top();
    }
};
