//! Writes a problem's class in C++ or Java, and what a starter says of a provided one.

use floodmark_model::problem::Problem;
use floodmark_model::value::interface::{Api, Declaration, Form};

/// How a language spells its declarations.
pub struct Style {
    /// As `[declarations]` in `problem.toml` names it.
    pub language: &'static str,
    pub spell_param: fn(&Form) -> String,
    pub spell_result: fn(&Form) -> String,
    pub keywords: &'static str,
    pub modifier: &'static str,
    /// What follows the class's name, in a problem that provides this function.
    pub heritage: fn(Api) -> String,
    pub opening: &'static str,
    pub closing: &'static str,
}

impl Style {
    /// `int f(int n)`, without its modifier.
    pub fn head(&self, function: &Declaration, is_constructor: bool) -> String {
        let param = |(name, form): &(String, Form)| {
            let name = super::avoiding(name, self.keywords);
            format!("{} {name}", (self.spell_param)(form))
        };
        let params: Vec<String> = function.params.iter().map(param).collect();
        let returns = match &function.returns {
            _ if is_constructor => String::new(),
            Some(form) => (self.spell_result)(form) + " ",
            None => "void ".to_owned(),
        };
        format!("{returns}{}({})", function.name, params.join(", "))
    }

    /// The head that the problem gives for `function`. Where there are several, each has a line.
    fn declared<'p>(&self, problem: &'p Problem, function: &Declaration) -> Option<&'p str> {
        let text = problem.declarations.get(self.language)?;
        if problem.interface.functions.len() == 1 {
            return Some(text);
        }
        let opening = format!(" {}(", function.name);
        let line = text.lines().find(|line| line.contains(&opening));
        line.map(str::trim)
    }

    /// The class that a solution declares, with `body` after each function's head.
    pub fn class(&self, problem: &Problem, body: &str) -> String {
        let interface = &problem.interface;
        let member = |(position, function): (usize, &Declaration)| {
            let head = self.head(function, interface.is_constructor(position));
            let usual = format!("{}{head}", self.modifier);
            let head = self.declared(problem, function).unwrap_or(&usual);
            format!("    {head}{body}\n")
        };
        let members: Vec<String> = interface.functions.iter().enumerate().map(member).collect();
        let members = members.join(if body.contains('\n') { "\n" } else { "" });
        let heritage = interface.api().map(self.heritage).unwrap_or_default();
        let (name, opening, closing) = (&interface.owner, self.opening, self.closing);
        format!("class {name}{heritage} {{\n{opening}{members}}}{closing}\n")
    }
}

/// The comment that opens a provided class's definition, which is all that a starter shows of it.
pub fn opening_comment(definition: &str, mark: &str) -> String {
    let lines = definition.lines().take_while(|line| line.starts_with(mark));
    lines.map(|line| format!("{line}\n")).collect()
}
