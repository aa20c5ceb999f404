//! Turns a file as people keep it into a crate. The file stays first and keeps its line numbers: what
//! would not compile here is blanked, and only what it lacks is appended.

use std::collections::HashSet;
use std::ops::Range;

use quote::ToTokens;
use syn::Item;
use syn::spanned::Spanned;

use super::glue::{self, Target};
use super::survey::Survey;
use super::syntax::{
    all_imports, defined_name, identifiers, imports, is_scaffolding, is_solver, parse,
};
use super::{crates, toolchain};
use crate::language::markers::blank;
use crate::value::{Signature, Type};

const PROVIDED: [&str; 4] = ["Solution", "Solver", "ListNode", "TreeNode"];

#[derive(Default)]
pub struct Prepared {
    pub code: String,
    pub glue: String,
    pub entries: Vec<String>,
    pub crates: Vec<&'static str>,
    pub is_setter: bool,
    /// Where the first solution's body starts.
    pub first_line: usize,
    /// The line and text of each declaration that was taken for a solution.
    pub found: Vec<(usize, String)>,
}

impl Prepared {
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
            || crates::OFFERED.iter().any(|(offered, _)| *offered == name)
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
    signature: &Signature,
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
    if !declares("Solution") && used.contains("Solution") {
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
        if !used.contains(name) && !signature.uses(&ty) {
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
        if signature.uses(&ty) && !path.starts_with("::floodmark") {
            out += &format!("::floodmark::__node!({kind} __{name});\n");
        }
    }
    if copied {
        format!("{out}mod __nodes {{\n{}}}\n", toolchain::NODES)
    } else {
        out
    }
}

pub fn solution(text: &str, signature: &Signature) -> Prepared {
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
    let (kept, gone) = sift(&file);
    let mut used = HashSet::new();
    kept.iter()
        .for_each(|item| identifiers(item.to_token_stream(), &mut used));
    let mut survey = Survey::of(signature, &code, &kept);
    let (entries, targets): (Vec<String>, Vec<Target>) = survey.targets().into_iter().unzip();
    let Survey {
        own_nodes,
        mut to_publish,
        found,
        first_line,
        ..
    } = survey;
    let glue = supply(&kept, &used, &own_nodes, signature)
        + &glue::main(
            &targets
                .iter()
                .map(|target| glue::entry(target, signature))
                .collect::<Vec<_>>(),
        );
    gone.into_iter().for_each(|bytes| blank(&mut code, bytes));
    // The file is the crate's root here, so `impl super::Solution` means this crate's.
    for item in &kept {
        if let Item::Impl(block) = item
            && let start = block.self_ty.span().byte_range().start
            && code[start..].starts_with("super::")
        {
            code.replace_range(start..start + "super".len(), "crate");
        }
    }
    to_publish.sort_unstable();
    to_publish
        .into_iter()
        .rev()
        .for_each(|at| code.insert_str(at, "pub "));
    let is_local = |name: &str| {
        kept.iter()
            .any(|item| matches!(item, Item::Mod(module) if module.ident == name))
    };
    let names_crate = |name: &&str| {
        used.contains(*name)
            && !is_local(name)
            && [
                format!("{name}::"),
                format!("crate {name}"),
                format!("use {name}"),
            ]
            .iter()
            .any(|sign| code.contains(sign))
    };
    let crates = crates::OFFERED
        .iter()
        .map(|(name, _)| *name)
        .filter(names_crate)
        .collect();
    Prepared {
        code,
        glue,
        entries,
        crates,
        is_setter: false,
        first_line: first_line.unwrap_or(1),
        found,
    }
}
