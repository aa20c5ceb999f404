function longestValidParentheses(s: string): number {
    const stack = [-1]; // Everything after the top index is balanced.
    let longest = 0;
    for (let i = 0; i < s.length; i++) {
        if (s[i] === ")") stack.pop();
        // A `)` with no partner becomes the new wall.
        if (s[i] === "(" || stack.length === 0) stack.push(i);
        longest = Math.max(longest, i - stack.at(-1)!);
    }
    return longest;
}
