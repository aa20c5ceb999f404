class Solution {
public:
    vector<int> findClosestElements(vector<int>& arr, int k, int x) {
        int low = 0, high = arr.size() - k;
        while (low < high) {
            int middle = (low + high) / 2;
            // Signed distances still show which way x lies when the two values are equal.
            if (x - arr[middle] > arr[middle + k] - x) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return vector<int>(arr.begin() + low, arr.begin() + low + k);
    }
};
