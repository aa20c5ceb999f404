class Solution {
    public boolean canPlaceFlowers(int[] flowerbed, int n) {
        int planted = 0;
        for (int plot = 0; plot < flowerbed.length; plot++) {
            boolean leftEmpty = plot == 0 || flowerbed[plot - 1] == 0;
            boolean rightEmpty = plot == flowerbed.length - 1 || flowerbed[plot + 1] == 0;
            if (flowerbed[plot] == 0 && leftEmpty && rightEmpty) {
                flowerbed[plot] = 1; // The next plot must see it.
                planted++;
            }
        }
        return planted >= n;
    }
}
