class Solution {
public:
    bool canPlaceFlowers(vector<int>& flowerbed, int n) {
        int planted = 0;
        for (size_t plot = 0; plot < flowerbed.size(); plot++) {
            bool leftEmpty = plot == 0 || flowerbed[plot - 1] == 0;
            bool rightEmpty = plot == flowerbed.size() - 1 || flowerbed[plot + 1] == 0;
            if (flowerbed[plot] == 0 && leftEmpty && rightEmpty) {
                flowerbed[plot] = 1;  // The next plot must see it.
                planted++;
            }
        }
        return planted >= n;
    }
};
