class Solution {
    public int mostBought(int[] prices, int money) {
        Arrays.sort(prices); // The cheapest item is always a safe choice.
        int bought = 0;
        for (int price : prices) {
            if (price > money) break;
            money -= price;
            bought++;
        }
        return bought;
    }
}
