function singleNumber(nums: number[]): number {
    let lone = 0;
    for (let bit = 0; bit < 32; bit++) {
        let count = 0;
        for (const number of nums) count += (number >> bit) & 1;
        lone |= (count % 3) << bit; // The triples leave no remainder.
    }
    return lone;
}
