function validPalindrome(s: string): boolean {
    function isPalindrome(low: number, high: number): boolean {
        while (low < high) {
            if (s[low++] !== s[high--]) return false;
        }
        return true;
    }
    for (let left = 0, right = s.length - 1; left < right; left++, right--) {
        if (s[left] !== s[right]) {
            // One of these two has to go.
            return isPalindrome(left + 1, right) || isPalindrome(left, right - 1);
        }
    }
    return true;
}
