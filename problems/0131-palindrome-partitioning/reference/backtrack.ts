function partition(s: string): string[][] {
    const found: string[][] = [];
    const pieces: string[] = [];
    function isPalindrome(left: number, right: number): boolean {
        while (left < right) {
            if (s[left++] !== s[right--]) return false;
        }
        return true;
    }
    function cut(start: number): void {
        if (start === s.length) found.push([...pieces]);
        // Try every end: a longer piece can be a palindrome when a shorter one is not.
        for (let end = start + 1; end <= s.length; end++) {
            if (isPalindrome(start, end - 1)) {
                pieces.push(s.slice(start, end));
                cut(end);
                pieces.pop();
            }
        }
    }
    cut(0);
    return found;
}
