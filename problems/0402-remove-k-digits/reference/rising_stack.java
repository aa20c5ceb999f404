class Solution {
    public String removeKdigits(String num, int k) {
        char[] kept = new char[num.length()];
        int size = 0, first = 0;
        for (char digit : num.toCharArray()) {
            // A smaller digit takes an earlier place.
            for (; k > 0 && size > 0 && kept[size - 1] > digit; k--) size--;
            kept[size++] = digit;
        }
        size -= k;
        while (first < size && kept[first] == '0') first++;
        return first == size ? "0" : new String(kept, first, size - first);
    }
}
