//! A problem as LeetCode's endpoint describes it.

use serde::Deserialize;

use super::{kinds, objects};
use floodmark_languages::{Declared, Outline};
use floodmark_model::value::signature::identifier;
use floodmark_model::value::{Function, Param, Type};

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Question {
    question_frontend_id: String,
    pub title: String,
    pub difficulty: Option<String>,
    /// HTML.
    content: String,
    /// The statement in Chinese. Some of leetcode.cn's problems have no other.
    translated_content: Option<String>,
    hints: Option<Vec<String>>,
    topic_tags: Option<Vec<Tag>>,
    code_snippets: Option<Vec<Snippet>>,
    /// JSON within a string.
    meta_data: String,
    /// The examples' inputs, one argument a line.
    pub example_testcases: Option<String>,
}

#[derive(Debug, Deserialize)]
struct Tag {
    slug: String,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Snippet {
    lang_slug: String,
    code: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Typed {
    name: String,
    #[serde(rename = "type")]
    ty: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Callable {
    name: String,
    params: Vec<Typed>,
    #[serde(rename = "return")]
    returns: Option<Typed>,
}

#[derive(Deserialize)]
struct Output {
    paramindex: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MetaData {
    #[serde(flatten)]
    function: Callable,
    output: Option<Output>,
    classname: Option<String>,
    constructor: Callable,
    methods: Vec<Callable>,
    /// Whether the rest describes the examples' fields, which need not be the parameters.
    manual: bool,
}

fn read_type(text: &str) -> Result<Type, String> {
    let listed = text
        .strip_prefix("list<")
        .and_then(|it| it.strip_suffix('>'));
    if let Some(element) = text.strip_suffix("[]").or(listed) {
        return read_type(element).map(Type::array);
    }
    Ok(match text.to_lowercase().as_str() {
        "integer" => Type::I32,
        "long" => Type::I64,
        "double" => Type::F64,
        "boolean" => Type::Bool,
        "character" => Type::Char,
        "string" => Type::Str,
        "listnode" => Type::Linked,
        "treenode" => Type::Tree,
        _ => return Err(format!("the type `{text}` is not supported")),
    })
}

impl Callable {
    fn function(&self, name: &str) -> Result<Function, String> {
        const MAX_TYPE_BYTES: usize = 100;
        let typed = |text: &str| read_type(&floodmark_model::text::clip(text, MAX_TYPE_BYTES));
        let param = |param: &Typed| {
            let (name, ty) = (identifier(&param.name)?, typed(&param.ty)?);
            Ok(Param { name, ty })
        };
        let returns = self.returns.as_ref().filter(|it| it.ty != "void");
        Ok(Function {
            name: identifier(name)?,
            params: self
                .params
                .iter()
                .map(param)
                .collect::<Result<_, String>>()?,
            returns: returns.map(|it| typed(&it.ty)).transpose()?,
        })
    }

    fn declared(&self, changes: Option<usize>) -> Result<Declared, String> {
        let function = self.function(&self.name)?;
        let changes = changes.filter(|&at| at < function.params.len());
        Ok(Declared { function, changes })
    }
}

/// What leetcode.cn has in place of a statement that is only in Chinese.
const NO_ENGLISH: &str = "English description is not available";

/// The headings of a statement in Chinese, and those that the reader of statements knows.
const HEADINGS: [(&str, &str); 7] = [
    ("示例", "Example"),
    ("输入：", "Input: "),
    ("输入:", "Input: "),
    ("输出：", "Output: "),
    ("输出:", "Output: "),
    ("解释：", "Explanation: "),
    ("提示：", "Constraints:"),
];

impl Question {
    /// The statement, as HTML.
    pub fn content(&self) -> String {
        let is_in_english = !self.content.trim().is_empty() && !self.content.contains(NO_ENGLISH);
        match &self.translated_content {
            Some(chinese) if !is_in_english => {
                let translate = |text: String, (from, to)| text.replace(from, to);
                HEADINGS
                    .into_iter()
                    .fold(chinese.clone(), translate)
                    .replace('：', ":")
            }
            _ => self.content.clone(),
        }
    }

    pub fn number(&self) -> Option<u64> {
        self.question_frontend_id.trim().parse().ok()
    }

    pub fn tags(&self) -> Vec<String> {
        self.topic_tags
            .iter()
            .flatten()
            .map(|tag| tag.slug.clone())
            .collect()
    }

    /// As Markdown.
    pub fn hints(&self) -> Vec<String> {
        let hints = self.hints.iter().flatten();
        hints
            .map(|hint| super::statement::as_markdown(hint))
            .collect()
    }

    /// The starter code for a language, by LeetCode's name for it.
    pub fn snippet(&self, language: &str) -> Option<&str> {
        let mut snippets = self.code_snippets.iter().flatten();
        Some(&snippets.find(|it| it.lang_slug == language)?.code)
    }

    /// Java's first line for `function`, where it has a `List` that the types alone cannot tell.
    pub fn java_declaration(&self, function: &str) -> Option<&str> {
        let opening = format!(" {function}(");
        let line = self
            .snippet("java")?
            .lines()
            .find(|it| it.contains(&opening))?;
        let has_container = line.contains("List<") || line.contains("[]");
        has_container.then(|| line.trim_matches([' ', '\t', '{']))
    }

    pub fn outline(&self) -> Result<Outline, String> {
        let meta: MetaData = serde_json::from_str(&self.meta_data)
            .map_err(|cause| format!("its `metaData` cannot be read: {cause}"))?;
        let languages = self.code_snippets.iter().flatten();
        let languages = Vec::from_iter(languages.map(|it| it.lang_slug.as_str()));
        let is_for_algorithms = |name: &&str| ["cpp", "java", "python3", "rust"].contains(name);
        if !languages.is_empty() && !languages.iter().any(is_for_algorithms) {
            return Err(format!("it is only for {}", languages.join(", ")));
        }
        match (self.snippet("cpp"), floodmark_languages::named("cpp")) {
            (Some(code), Ok(driver)) if meta.manual || objects::class_in(code).is_some() => {
                kinds::outline(driver, code)
            }
            _ => meta.outline(),
        }
    }
}

impl MetaData {
    fn outline(&self) -> Result<Outline, String> {
        let mut outline = Outline::default();
        match &self.classname {
            Some(class) => {
                outline.constructor = Some(self.constructor.function(class)?);
                outline
                    .functions
                    .extend(self.methods.iter().map(|it| it.declared(None)));
            }
            None => {
                let changes = self.output.as_ref().and_then(|output| output.paramindex);
                outline.functions.push(self.function.declared(changes));
            }
        }
        Ok(outline)
    }
}
