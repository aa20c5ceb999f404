function reverseWords(s: string): string {
    // Trim first, or a space at an end gives an empty word.
    const words = s.trim().split(/ +/);
    return words.reverse().join(" ");
}
