class Solution {
    public String multiply(String num1, String num2) {
        int m = num1.length(), n = num2.length();
        int[] places = new int[m + n]; // The lowest place comes first.
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                places[i + j] += (num1.charAt(m - 1 - i) - '0') * (num2.charAt(n - 1 - j) - '0');
            }
        }
        for (int place = 1; place < m + n; place++) {
            places[place] += places[place - 1] / 10;
            places[place - 1] %= 10;
        }
        int top = m + n - 1;
        while (top > 0 && places[top] == 0) {
            top--;
        }
        StringBuilder product = new StringBuilder();
        for (int place = top; place >= 0; place--) {
            product.append(places[place]);
        }
        return product.toString();
    }
}
