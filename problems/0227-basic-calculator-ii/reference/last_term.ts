function calculate(s: string): number {
    let [total, term, number] = [0, 0, 0];
    let operator = "+"; // The one before the number that is being read.
    for (const character of s + "+") {
        if (character >= "0" && character <= "9") {
            number = number * 10 + Number(character);
        } else if (character !== " ") {
            if (operator === "*") term *= number;
            else if (operator === "/") term = Math.trunc(term / number);
            else [total, term] = [total + term, operator === "+" ? number : -number];
            [operator, number] = [character, 0];
        }
    }
    return total + term;
}
