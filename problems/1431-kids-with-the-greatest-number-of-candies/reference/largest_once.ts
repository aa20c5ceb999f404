function kidsWithCandies(candies: number[], extraCandies: number): boolean[] {
    const most = Math.max(...candies);
    return candies.map((count) => count + extraCandies >= most); // A tie counts.
}
