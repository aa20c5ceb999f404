class DetectSquares {
    // A pair has no hash, so a point's key is x * SIDE + y.
    static constexpr int SIDE = 1001;
    unordered_map<int, int> copies;

    // Not [], which would insert during the loop.
    int copiesAt(int x, int y) {
        auto found = copies.find(x * SIDE + y);
        return found == copies.end() ? 0 : found->second;
    }

public:
    void add(vector<int> point) {
        copies[point[0] * SIDE + point[1]]++;
    }

    int count(vector<int> point) {
        int x = point[0], y = point[1], squares = 0;
        for (auto [key, farCopies] : copies) {
            int farX = key / SIDE, farY = key % SIDE;
            if (farX != x && abs(farX - x) == abs(farY - y)) {  // It is on a diagonal.
                squares += farCopies * copiesAt(x, farY) * copiesAt(farX, y);
            }
        }
        return squares;
    }
};
