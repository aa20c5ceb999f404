//! How `doctor` finds, installs and tries Python.

use crate::setup::Setup;

pub const SETUP: Setup = Setup {
    language: "python",
    programs: &["python3", "python", "py"],
    version_flag: "--version",
    install: [
        "sudo apt install python3",
        "brew install python",
        "winget install Python.Python.3.13",
    ],
    solution: "class Solution:
        def twoSum(self, a, t):
            return next([i, j] for j in range(len(a)) for i in range(j) if a[i] + a[j] == t)",
};
