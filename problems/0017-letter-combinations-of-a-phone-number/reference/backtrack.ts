function letterCombinations(digits: string): string[] {
    const keys = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];
    const found: string[] = [];
    const word: string[] = [];
    function spell(index: number): void {
        if (index === digits.length) {
            found.push(word.join(""));
            return;
        }
        for (const letter of keys[Number(digits[index]) - 2]) {
            word.push(letter);
            spell(index + 1);
            // Free this position for the key's next letter.
            word.pop();
        }
    }
    spell(0);
    return found;
}
