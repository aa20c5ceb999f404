class Solution {
    public String largestNumber(int[] nums) {
        String[] words = Arrays.stream(nums).mapToObj(String::valueOf).toArray(String[] ::new);
        Arrays.sort(words, (a, b) -> (b + a).compareTo(a + b)); // The greater joining goes first.
        return words[0].equals("0") ? "0" : String.join("", words);
    }
}
