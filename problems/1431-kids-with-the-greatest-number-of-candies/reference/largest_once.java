class Solution {
    public List<Boolean> kidsWithCandies(int[] candies, int extraCandies) {
        int most = Arrays.stream(candies).max().getAsInt();
        List<Boolean> answers = new ArrayList<>();
        for (int count : candies) {
            answers.add(count + extraCandies >= most); // A tie counts.
        }
        return answers;
    }
}
