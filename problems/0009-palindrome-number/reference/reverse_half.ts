function isPalindrome(x: number): boolean {
    if (x < 0 || (x % 10 === 0 && x !== 0)) return false;
    let backwards = 0;
    while (backwards < x) {
        backwards = backwards * 10 + (x % 10);
        x = Math.floor(x / 10);
    }
    return x === backwards || x === Math.floor(backwards / 10); // The second drops a middle digit.
}
