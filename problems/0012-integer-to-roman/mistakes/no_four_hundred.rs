//! verdict: wrong_answer
//! hint: 400 is CD

impl Solution {
    pub fn int_to_roman(mut num: i32) -> String {
        let table = [
            (1000, "M"),
            (900, "CM"),
            (500, "D"),
            (100, "C"),
            (90, "XC"),
            (50, "L"),
            (40, "XL"),
            (10, "X"),
            (9, "IX"),
            (5, "V"),
            (4, "IV"),
            (1, "I"),
        ];
        let mut numeral = String::new();
        for (value, symbols) in table {
            while num >= value {
                numeral += symbols;
                num -= value;
            }
        }
        numeral
    }
}
