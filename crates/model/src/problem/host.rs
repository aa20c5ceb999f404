//! LeetCode's two sites.

use serde::Deserialize;

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq)]
pub enum Host {
    #[default]
    #[serde(rename = "leetcode.com")]
    Global,
    #[serde(rename = "leetcode.cn")]
    China,
}

impl Host {
    pub fn name(self) -> &'static str {
        match self {
            Self::Global => "leetcode.com",
            Self::China => "leetcode.cn",
        }
    }

    /// The site that an address in `text` is on. `leetcode-cn.com` is leetcode.cn's former name.
    pub fn named_in(text: &str) -> Option<Self> {
        let text = text
            .to_lowercase()
            .replace("leetcode-cn.com", Self::China.name());
        let mut both = [Self::China, Self::Global].into_iter();
        both.find(|host| text.contains(host.name()))
    }
}
