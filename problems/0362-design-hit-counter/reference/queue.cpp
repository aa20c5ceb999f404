class HitCounter {
public:
    void hit(int timestamp) {
        hits.push(timestamp);
    }

    int getHits(int timestamp) {
        // The oldest expire first.
        while (!hits.empty() && hits.front() <= timestamp - 300) hits.pop();
        return hits.size();
    }

private:
    queue<int> hits;
};
