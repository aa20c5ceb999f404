function canConstruct(ransomNote: string, magazine: string): boolean {
    const stock: number[] = new Array(26).fill(0);
    for (const letter of magazine) stock[letter.charCodeAt(0) - 97]++;
    for (const letter of ransomNote) {
        // A negative count means that the note needs more copies than there are.
        if (--stock[letter.charCodeAt(0) - 97] < 0) return false;
    }
    return true;
}
