class Solution {
    public boolean lemonadeChange(int[] bills) {
        int fives = 0, tens = 0;
        for (int bill : bills) {
            if (bill == 5) {
                fives++;
            } else if (bill == 10) {
                fives--;
                tens++;
            } else if (tens > 0) { // A ten is of use for nothing else.
                fives--;
                tens--;
            } else {
                fives -= 3;
            }
            if (fives < 0) return false;
        }
        return true;
    }
}
