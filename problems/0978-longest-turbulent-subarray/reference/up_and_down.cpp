class Solution {
public:
    int maxTurbulenceSize(vector<int>& arr) {
        // The longest runs that end here with a rise, and with a fall.
        int up = 1, down = 1, longest = 1;
        for (size_t i = 1; i < arr.size(); i++) {
            int nextUp = arr[i] > arr[i - 1] ? down + 1 : 1;
            down = arr[i] < arr[i - 1] ? up + 1 : 1;
            up = nextUp;
            longest = max({longest, up, down});
        }
        return longest;
    }
};
