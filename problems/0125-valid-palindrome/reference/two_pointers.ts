function isPalindrome(s: string): boolean {
    const letterOrDigit = /[a-z0-9]/i;
    let left = 0,
        right = s.length - 1;
    while (left < right) {
        // Each turn moves by one step, so the loop's own test keeps both pointers in range.
        if (!letterOrDigit.test(s[left])) {
            left++;
        } else if (!letterOrDigit.test(s[right])) {
            right--;
        } else if (s[left].toLowerCase() !== s[right].toLowerCase()) {
            return false;
        } else {
            left++;
            right--;
        }
    }
    return true;
}
