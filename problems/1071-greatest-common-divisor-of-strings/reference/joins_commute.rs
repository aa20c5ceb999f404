//! Tests whether the two joins are equal, and cuts at the lengths' divisor. O(m + n).

impl Solution {
    pub fn gcd_of_strings(str1: String, str2: String) -> String {
        if [&*str1, &str2].concat() != [&*str2, &str1].concat() {
            return String::new();
        }
        let (mut a, mut b) = (str1.len(), str2.len());
        while b > 0 {
            (a, b) = (b, a % b);
        }
        str1[..a].to_owned()
    }
}
