function increasingTriplet(nums: number[]): boolean {
    let lowest = Infinity;
    let lowestSecond = Infinity; // The lowest that has a smaller one before it.
    for (const number of nums) {
        if (number <= lowest) lowest = number;
        else if (number <= lowestSecond) lowestSecond = number;
        else return true;
    }
    return false;
}
