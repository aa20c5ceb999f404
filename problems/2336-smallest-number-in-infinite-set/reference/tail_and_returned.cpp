class SmallestInfiniteSet {
    int untouched = 1;  // Every number from here on is present.
    set<int> returned;

public:
    int popSmallest() {
        if (returned.empty()) {
            return untouched++;
        }
        int number = *returned.begin();
        returned.erase(returned.begin());
        return number;
    }

    void addBack(int num) {
        if (num < untouched) {
            returned.insert(num);  // A set ignores a second copy.
        }
    }
};
