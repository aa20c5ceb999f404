function isHappy(n: number): boolean {
    function step(number: number): number {
        let total = 0;
        for (; number > 0; number = Math.floor(number / 10)) total += (number % 10) ** 2;
        return total;
    }

    let slow = n;
    let fast = step(n);
    // They meet in the loop that the sequence ends in.
    while (slow !== fast) {
        slow = step(slow);
        fast = step(step(fast));
    }
    return slow === 1;
}
