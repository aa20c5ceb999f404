function twoSum(numbers: number[], target: number): number[] {
    let left = 0,
        right = numbers.length - 1;
    while (left < right) {
        const total = numbers[left] + numbers[right];
        if (total === target) break;
        // A number that falls short even with the largest partner is of no use.
        if (total < target) left++;
        else right--;
    }
    return [left + 1, right + 1];
}
