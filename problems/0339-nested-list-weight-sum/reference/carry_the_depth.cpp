class Solution {
public:
    int depthSum(vector<NestedInteger>& nestedList) {
        return total(nestedList, 1);  // The outer list counts as a level.
    }

private:
    int total(const vector<NestedInteger>& items, int depth) {
        int result = 0;
        for (const NestedInteger& item : items) {
            result +=
                item.isInteger() ? item.getInteger() * depth : total(item.getList(), depth + 1);
        }
        return result;
    }
};
