function validWordAbbreviation(word: string, abbr: string): boolean {
    let [i, length] = [0, 0]; // The number that is being read has not been added to i yet.
    for (const character of abbr) {
        if (character <= "9") {
            length = length * 10 + Number(character);
            if (length === 0) return false; // A leading zero.
        } else {
            if (word[i + length] !== character) return false;
            [i, length] = [i + length + 1, 0];
        }
    }
    return i + length === word.length;
}
