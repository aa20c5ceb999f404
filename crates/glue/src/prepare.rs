//! Turns a file as people keep it into a crate. The file stays first and keeps its line numbers: what
//! would not compile here is blanked, and only what it lacks is appended.

use std::collections::HashSet;
use std::ops::Range;

use quote::ToTokens;
use syn::Item;
use syn::spanned::Spanned;

use super::entries::{self, Target};
use super::survey::Survey;
use super::syntax::{
    all_imports, defined_name, identifiers, imports, is_scaffolding, is_solver, methods, parse,
};
use floodmark_model::problem::Problem;
use floodmark_model::text::blank;
use floodmark_model::value::interface::Api;
use floodmark_model::value::{Interface, Type};

const PROVIDED: [&str; 4] = ["Solution", "Solver", "ListNode", "TreeNode"];

/// LeetCode moved from one to the other, and takes code written for either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Edition {
    Of2021,
    #[default]
    Of2024,
}

impl Edition {
    pub fn year(self) -> &'static str {
        match self {
            Self::Of2021 => "2021",
            Self::Of2024 => "2024",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Of2021 => Self::Of2024,
            Self::Of2024 => Self::Of2021,
        }
    }
}

#[derive(Default)]
pub struct Prepared {
    pub code: String,
    pub glue: String,
    pub entries: Vec<String>,
    pub crates: Vec<&'static str>,
    pub is_setter: bool,
    pub is_round_trip: bool,
    /// The one to try first, whose complaints are shown if neither compiles.
    pub edition: Edition,
    /// Where the first solution's body starts.
    pub first_line: usize,
    /// The line and text of each declaration that was taken for a solution.
    pub found: Vec<(usize, String)>,
}

impl Prepared {
    /// All that is compiled.
    pub fn text(&self) -> String {
        format!("{}\n{}", self.code, self.glue)
    }

    /// A digest of the text, so that an edited file or signature is never taken for a precompiled one.
    pub fn key(&self) -> String {
        format!("{:x}", xxhash_rust::xxh3::xxh3_128(self.text().as_bytes()))
    }

    /// Why the appended code could not call the file's.
    pub fn mismatch(&self, name: &str, rustc_says: &str) -> String {
        if self.found.is_empty() {
            return format!("{name} does not declare what this problem calls");
        }
        let found: String = self
            .found
            .iter()
            .map(|(line, text)| format!("\n{name}:{line}: {text}"))
            .collect();
        format!("the signature is not this problem's ({rustc_says}){found}")
    }
}

/// The top-level items that stay, and the bytes of those that go.
fn sift(file: &syn::File) -> (Vec<&Item>, Vec<Range<usize>>) {
    let (mut gone, kept): (Vec<&Item>, Vec<&Item>) =
        file.items.iter().partition(|item| is_scaffolding(item));
    let mut used = HashSet::new();
    kept.iter()
        .filter(|item| !matches!(item, Item::Use(_) | Item::ExternCrate(_)))
        .for_each(|item| identifiers(item.to_token_stream(), &mut used));
    let is_crate = |name: &str| {
        ["std", "core", "alloc", "floodmark"].contains(&name)
            || crate::OFFERED_CRATES
                .iter()
                .any(|(offered, _)| *offered == name)
    };
    let mut known: HashSet<String> = kept
        .iter()
        .filter(|item| !matches!(item, Item::ExternCrate(_)))
        .filter_map(|item| defined_name(item))
        .collect();
    known.extend(
        all_imports(&kept)
            .into_iter()
            .filter(|(path, _)| path.first().is_some_and(|root| is_crate(root)))
            .map(|(_, name)| name),
    );
    // An import from the author's own project is dropped, unless the code needs it: then rustc's complaint is the clearest.
    let is_foreign = |(path, name): &(Vec<String>, String)| {
        let inner: Vec<&String> = path
            .iter()
            .skip_while(|step| *step == "crate" || *step == "self")
            .collect();
        let resolves = inner.first().is_some_and(|root| {
            is_crate(root) || (known.contains(*root) && (inner.len() > 1 || *root != name))
        });
        !resolves && (!used.contains(name) || PROVIDED.contains(&name.as_str()))
    };
    let (foreign, kept): (Vec<&Item>, Vec<&Item>) = kept.into_iter().partition(|item| match item {
        Item::Use(import) => imports(&import.tree, &[]).iter().all(is_foreign),
        Item::ExternCrate(import) => !is_crate(&import.ident.to_string()),
        // Some projects have each solution implement a trait of their own, beside its plain `impl`.
        Item::Impl(block) => {
            !is_solver(block)
                && block
                    .trait_
                    .as_ref()
                    .is_some_and(|(_, path, _)| path.segments[0].ident == "super")
        }
        _ => false,
    });
    gone.extend(foreign);
    let strict = file.attrs.iter().filter(|attribute| {
        ["deny", "forbid", "no_main", "cfg"]
            .iter()
            .any(|name| attribute.path().is_ident(name))
    });
    (
        kept,
        gone.iter()
            .map(|item| item.span())
            .chain(strict.map(Spanned::span))
            .map(|span| span.byte_range())
            .collect(),
    )
}

/// Declares whichever of `Solution` and the node types the file uses and does not declare.
fn supply(
    kept: &[&Item],
    used: &HashSet<String>,
    own_nodes: &[String],
    interface: &Interface,
) -> String {
    let imported = all_imports(kept);
    let declares = |name: &str| {
        kept.iter()
            .any(|item| defined_name(item).as_deref() == Some(name))
            || imported.iter().any(|(_, known)| known == name)
    };
    let from_library = |name: &str| {
        imported.iter().any(|(path, known)| {
            path.first().is_some_and(|root| root == "floodmark") && (known == name || known == "*")
        })
    };
    let mut out = String::from("use ::floodmark::__private as __fm;\n");
    out.extend(interface.api().map(entries::provide));
    out.extend(interface.object_class().map(crate::object_definition));
    if !declares("Solution") && (used.contains("Solution") || interface.api().is_some()) {
        out += "pub struct Solution;\n";
    }
    if !declares("Solver") && used.contains("Solver") {
        out += "use ::floodmark::Solver;\n";
    }
    // The nodes are declared in this crate, as on LeetCode, so that a solution may implement `Ord` for them.
    let mut copied = false;
    for (name, kind, ty) in [
        ("ListNode", "list", Type::Linked),
        ("TreeNode", "tree", Type::Tree),
    ] {
        if !used.contains(name) && !interface.uses(&ty) {
            continue;
        }
        let path = match own_nodes.iter().find(|path| path.ends_with(name)) {
            Some(path) => path.clone(),
            None if from_library(name)
                || (!declares(name) && used.contains("floodmark") && used.contains("Solver")) =>
            {
                format!("::floodmark::{name}")
            }
            None if declares(name) => name.to_owned(),
            None => format!("__nodes::{name}"),
        };
        copied |= path.starts_with("__nodes");
        out += &format!("use {path} as __{name};\n");
        if !declares(name) {
            out += &format!("use {path};\n");
        }
        if interface.uses(&ty) && !path.starts_with("::floodmark") {
            out += &format!("::floodmark::__node!({kind} __{name});\n");
        }
    }
    if copied {
        format!(
            "{out}mod __nodes {{\n{}}}\n",
            floodmark_runtime::source::NODES
        )
    } else {
        out
    }
}

/// The file's own versions of a function that the judge provides.
fn stand_ins(kept: &[&Item], api: Api) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    for item in kept {
        match (item, api) {
            (Item::Fn(own), Api::Guess) if own.sig.ident == api.name() => found.push(own.span()),
            (Item::Impl(block), Api::IsBadVersion) => {
                let own = methods(block).filter(|method| method.sig.ident == api.name());
                found.extend(own.map(Spanned::span));
            }
            _ => {}
        }
    }
    found.iter().map(|span| span.byte_range()).collect()
}

/// The file is the crate's root here, so `impl super::Solution` means this crate's.
fn reroot(code: &mut String, kept: &[&Item]) {
    for item in kept {
        if let Item::Impl(block) = item
            && let start = block.self_ty.span().byte_range().start
            && code[start..].starts_with("super::")
        {
            code.replace_range(start..start + "super".len(), "crate");
        }
    }
}

fn named_crates(code: &str, kept: &[&Item], used: &HashSet<String>) -> Vec<&'static str> {
    let is_local = |name: &str| {
        let mut items = kept.iter();
        items.any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    let is_named = |name: &&str| {
        let signs = [
            format!("{name}::"),
            format!("crate {name}"),
            format!("use {name}"),
        ];
        used.contains(*name) && !is_local(name) && signs.iter().any(|sign| code.contains(sign))
    };
    let offered = crate::OFFERED_CRATES.iter().map(|(name, _)| *name);
    offered.filter(is_named).collect()
}

pub fn solution(text: &str, problem: &Problem) -> Prepared {
    let interface = &super::interface(problem);
    let mut code = text.to_owned();
    if code.starts_with("#!/") {
        code.replace_range(..2, "//");
    }
    let Ok(file) = parse(&code) else {
        return Prepared {
            code,
            ..Prepared::default()
        };
    };
    let (kept, mut gone) = sift(&file);
    if let Some(api) = interface.api() {
        gone.extend(stand_ins(&kept, api));
    }
    let mut used = HashSet::new();
    for item in &kept {
        identifiers(item.to_token_stream(), &mut used);
    }

    let mut survey = Survey::of(interface, &code, &kept);
    let (entries, targets): (Vec<String>, Vec<Target>) = survey.targets().into_iter().unzip();
    let Survey {
        own_nodes,
        mut to_publish,
        found,
        first_line,
        ..
    } = survey;
    let entries_of = |target| entries::entries(target, problem.signature(), interface);
    let calls: Vec<String> = targets.iter().flat_map(entries_of).collect();
    let glue = supply(&kept, &used, &own_nodes, interface) + &entries::main(&calls);

    for bytes in gone {
        blank(&mut code, bytes);
    }
    reroot(&mut code, &kept);
    to_publish.sort_unstable();
    for at in to_publish.into_iter().rev() {
        code.insert_str(at, "pub ");
    }
    // Edition 2024 made `gen` a keyword.
    let edition = if used.contains("gen") {
        Edition::Of2021
    } else {
        Edition::Of2024
    };
    Prepared {
        crates: named_crates(&code, &kept, &used),
        code,
        glue,
        entries,
        is_setter: false,
        is_round_trip: interface.has_stages(),
        edition,
        first_line: first_line.unwrap_or(1),
        found,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use floodmark_model::problem::manifest::from_text;

    #[test]
    fn tests_and_stand_ins_are_blanked_and_no_line_moves() {
        let problem = from_text("function = 'f(n: i32, x: i32) -> i32'\ncall.api = 'guess(x)'");
        let text = "#[test]\nfn t() {}\nfn guess(n: i32) -> i32 { 0 }\nfn f(gen: i32) -> i32 { 1 }";
        let prepared = solution(text, &problem.unwrap());
        let lines: Vec<&str> = prepared.code.lines().map(str::trim).collect();
        assert_eq!(lines, ["", "", "", "fn f(gen: i32) -> i32 { 1 }"]);
        assert_eq!(
            (prepared.first_line, prepared.edition),
            (4, Edition::Of2021)
        );
    }

    #[test]
    fn each_solver_is_an_entry_and_a_helper_beside_them_is_not() {
        let problem = from_text("function = 'f(n: i32) -> i32'").unwrap();
        let text = "fn f() {} impl Solver for A {} mod m { struct B; impl Solver for B {} }";
        assert_eq!(solution(text, &problem).entries, ["A", "m::B"]);
    }
}
