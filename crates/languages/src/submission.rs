//! Finds what floodmark takes in a file and LeetCode refuses, by comparing the file with the starter.

use floodmark_syntax::{Function, Language, Outline, outline};

use super::markers::marked_part;
use super::{Driver, is_problems_own};
use floodmark_model::problem::{Problem, Source};
use floodmark_model::text::{plain_spaces, same_name};
use floodmark_model::value::interface::Form;

/// Something to change before a file is submitted.
#[derive(Clone, Debug, PartialEq)]
pub struct Obstacle {
    pub line: usize,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The function belongs in this class, or in none.
    Move {
        function: String,
        class: Option<String>,
    },
    Rename {
        from: String,
        to: String,
    },
    MakePublic {
        function: String,
    },
    /// LeetCode's caller needs the types of this head.
    Redeclare {
        head: String,
    },
    /// LeetCode declares this class or function itself.
    RemoveOwn {
        name: String,
    },
    RemovePackage,
    /// It names a file that LeetCode does not have.
    RemoveImport {
        path: String,
    },
    RemoveExport,
}

/// A file as it would be submitted, beside the starter that LeetCode gives.
struct Comparison<'a> {
    language: Language,
    problem: &'a Problem,
    source: &'a Source,
    file: Outline<'a>,
    starter: Outline<'a>,
    starter_text: &'a str,
    obstacles: Vec<Obstacle>,
}

/// The types of a function's parameters and result, as far as `mark` tells them apart.
fn marks(function: &Function, mark: &str) -> Vec<usize> {
    let params = function.params.iter().map(|param| &param.ty);
    let count = |ty: &Option<String>| ty.as_ref().map_or(0, |ty| ty.matches(mark).count());
    params.chain([&function.returns]).map(count).collect()
}

impl Comparison<'_> {
    fn add(&mut self, line: usize, change: Change) {
        self.obstacles.push(Obstacle { line, change });
    }

    /// Whether LeetCode's call of `wanted` would not compile against `found`.
    fn has_other_types(&self, wanted: &Function, found: &Function) -> bool {
        match self.language {
            Language::Rust => {
                // LeetCode has `&mut` on some arguments that stay as they are, which a starter lacks.
                let has_shared_reference = marks(found, "&") != marks(found, "&mut");
                wanted.takes_self != found.takes_self || has_shared_reference
            }
            // Whether LeetCode has an array or a `List` is known only if the problem records it.
            Language::Java => {
                let is_recorded = self.problem.declarations.contains_key("java");
                is_recorded && marks(wanted, "[]") != marks(found, "[]")
            }
            _ => false,
        }
    }

    fn change_of(&self, wanted: &Function) -> Option<(usize, Change)> {
        let alike = self.file.functions.iter();
        let alike = Vec::from_iter(alike.filter(|it| same_name(it.name, wanted.name)));
        let found = alike.iter().min_by_key(|it| {
            let has_other_types = self.has_other_types(wanted, it);
            let is_misplaced = it.owner != wanted.owner;
            (
                is_misplaced,
                it.name != wanted.name,
                has_other_types,
                it.is_private,
            )
        })?;
        let function = found.name.to_owned();
        let change = if found.owner != wanted.owner {
            // The wanted class or function may exist, and get the method from the one that was found.
            let is_provided_for = match wanted.owner {
                Some(class) => self.file.outer_class(class).is_some() && found.owner.is_some(),
                None => self.file.free_functions().any(|it| it.name == wanted.name),
            };
            if is_provided_for || !found.is_whole {
                return None;
            }
            let class = wanted.owner.map(str::to_owned);
            Change::Move { function, class }
        } else if found.name != wanted.name {
            let to = wanted.name.to_owned();
            Change::Rename { from: function, to }
        } else if found.is_private && self.language == Language::Java {
            Change::MakePublic { function }
        } else if self.has_other_types(wanted, found) {
            let head = self.starter_text[wanted.bytes.clone()].split('{').next()?;
            let head = Vec::from_iter(head.split_whitespace()).join(" ");
            Change::Redeclare { head }
        } else {
            return None;
        };
        Some((found.line, change))
    }

    fn compare_functions(&mut self) {
        let wanted = self.starter.functions.iter();
        let wanted = wanted.filter(|it| !it.is_constructor);
        for (line, change) in Vec::from_iter(wanted.filter_map(|it| self.change_of(it))) {
            self.add(line, change);
        }
    }

    /// Whether LeetCode fails on a file that has its own class of node called `name`.
    fn clashes(&self, name: &str, is_nested: bool) -> bool {
        match self.language {
            // Python takes the class, and then refuses an answer that is made of it.
            Language::Python => {
                let mut results = self.problem.interface.functions.iter();
                let is_returned = results.any(|function| match &function.returns {
                    Some(Form::Plain(ty)) => ty.to_string().contains(name),
                    Some(Form::Node(_)) => name == "Node",
                    Some(Form::Objects(objects)) => name == objects.class.name(),
                    None => false,
                });
                is_returned && !is_nested
            }
            Language::Java | Language::Cpp => true,
            _ => !is_nested,
        }
    }

    /// The file's own copies of what LeetCode declares.
    fn find_redeclarations(&mut self) {
        let interface = &self.problem.interface;
        let nodes = Vec::from_iter(interface.node_classes().iter().map(|it| it.name()));
        let classes = self.file.classes.iter().filter(|class| {
            let is_in_the_way = class.outer.is_none_or(|outer| outer == interface.owner);
            let clashes = self.clashes(class.name, class.outer.is_some());
            nodes.contains(&class.name) && !class.is_conditional && is_in_the_way && clashes
        });
        let mut own = Vec::from_iter(classes.map(|class| (class.line, class.name)));
        if matches!(self.language, Language::Cpp | Language::Go) {
            let api = interface.api().map(|api| api.name());
            let functions = self.file.free_functions().filter(|it| !it.is_conditional);
            let functions = functions.filter(|it| it.name == "main" || Some(it.name) == api);
            own.extend(functions.map(|function| (function.line, function.name)));
        }
        for (line, name) in own {
            let name = name.to_owned();
            self.add(line, Change::RemoveOwn { name });
        }
    }

    /// Whether an import of `path` names a file of the user's own.
    fn is_local(&self, path: &str) -> bool {
        let is_beside = |file: &str| {
            let own_path = self.source.path.as_deref();
            own_path.is_some_and(|own| own.parent().is_some_and(|it| it.join(file).is_file()))
        };
        match self.language {
            Language::Python => is_beside(&format!("{}.py", path.replace('.', "/"))),
            Language::Cpp => path.starts_with('"') && is_beside(path.trim_matches('"')),
            Language::Java => path.ends_with(".ListNode") || path.ends_with(".TreeNode"),
            Language::JavaScript | Language::TypeScript => path.get(1..2) == Some("."),
            Language::Rust | Language::Go => false,
        }
    }

    /// What ties the file to a project.
    fn find_ties(&mut self) {
        if let Some(package) = &self.file.package {
            self.add(package.line, Change::RemovePackage);
        }
        for import in self.file.imports.clone() {
            if !import.is_conditional && self.is_local(import.path) {
                let path = import.path.to_owned();
                self.add(import.line, Change::RemoveImport { path });
            }
        }
        let exported = self.file.functions.iter().find(|it| it.is_exported);
        if let Some(function) = exported.filter(|_| self.language == Language::JavaScript) {
            self.add(function.line, Change::RemoveExport);
        }
    }
}

/// What LeetCode would refuse in the part of `source` that `show --paste` prints, by line.
pub fn obstacles(driver: &dyn Driver, problem: &Problem, source: &Source) -> Vec<Obstacle> {
    if problem.url().is_none() || is_problems_own(source, problem) {
        return Vec::new();
    }
    let language = driver.facts().syntax;
    let whole = plain_spaces(&source.text);
    let submitted = marked_part(&whole).unwrap_or(whole);
    let starter_text = driver.starter(problem, true);
    let mut comparison = Comparison {
        language,
        problem,
        source,
        file: outline(language, &submitted),
        starter: outline(language, &starter_text),
        starter_text: &starter_text,
        obstacles: Vec::new(),
    };
    // `show --paste` writes the `impl Solution` that calls a Rust `Solver`.
    let mut functions = comparison.file.functions.iter();
    let has_solver = language == Language::Rust
        && submitted.contains("Solver for")
        && functions.any(|it| it.name == "solve");
    if !has_solver {
        comparison.compare_functions();
    }
    comparison.find_redeclarations();
    comparison.find_ties();
    let mut obstacles = comparison.obstacles;
    obstacles.sort_by_key(|obstacle| obstacle.line);
    obstacles
}

impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self {
            Self::Move {
                function,
                class: Some(class),
            } => write!(f, "make `{function}` a method of `{class}`"),
            Self::Move { function, .. } => {
                write!(f, "make `{function}` a function outside any class")
            }
            Self::Rename { from, to } => write!(f, "rename `{from}` to `{to}`"),
            Self::MakePublic { function } => write!(f, "make `{function}` public"),
            Self::Redeclare { head } => write!(f, "declare it as `{head}`"),
            Self::RemoveOwn { name } => write!(f, "remove `{name}`, as LeetCode has its own"),
            Self::RemovePackage => write!(f, "remove the `package` line"),
            Self::RemoveImport { path } => {
                write!(
                    f,
                    "remove the import of {path}, which LeetCode does not have"
                )
            }
            Self::RemoveExport => write!(f, "remove `export`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{DRIVERS, for_path};
    use floodmark_model::problem::manifest::from_text;

    fn problem() -> Problem {
        let manifest = "slug = 'a'\nfunction = 'cutList(head: ListNode, at: Vec<i32>) -> ListNode'
            declarations.java = 'public ListNode cutList(ListNode head, List<Integer> at)'";
        from_text(manifest).unwrap()
    }

    fn advice(ending: &str, text: &str) -> String {
        let name = format!("a.{ending}");
        let source = Source {
            path: Some(std::env::temp_dir().join(&name)),
            name,
            text: text.to_owned(),
            shipped: false,
        };
        let found = obstacles(for_path(&source.name).unwrap(), &problem(), &source);
        let lines = found.iter().map(|it| format!("{}: {}", it.line, it.change));
        lines.collect::<Vec<_>>().join("; ")
    }

    #[test]
    fn a_starter_can_be_submitted_in_every_language() {
        for &driver in DRIVERS {
            for leetcode in [false, true] {
                let text = driver.preamble(&problem()) + &driver.starter(&problem(), leetcode);
                assert_eq!(advice(driver.facts().extensions[0], &text), "", "{text}");
            }
        }
    }

    #[test]
    fn each_form_that_leetcode_refuses_gets_its_change() {
        let method = "1: make `cutList` a method of `Solution`";
        let table = [
            ("py", "def cutList(head, at): pass", method),
            (
                "cpp",
                "ListNode* cutList(ListNode* h, vector<int>& a) {}",
                method,
            ),
            ("java", "class Mine { ListNode cutList() {} }", method),
            (
                "py",
                "class ListNode: pass\nclass Solution:\n  def cut_list(self): pass",
                "1: remove `ListNode`, as LeetCode has its own; 3: rename `cut_list` to `cutList`",
            ),
            (
                "java",
                "package a;\nclass Solution {\nstatic class ListNode {}\n\
                 ListNode cutList(ListNode h, int[] at) {} }",
                "1: remove the `package` line; 3: remove `ListNode`, as LeetCode has its own; \
                 4: declare it as `public ListNode cutList(ListNode head, List<Integer> at)`",
            ),
            (
                "java",
                "class Solution { private ListNode cutList(ListNode h, List<Integer> at) {} }",
                "1: make `cutList` public",
            ),
            (
                "go",
                "package main\nfunc cutList() {}\nfunc main() {}",
                "1: remove the `package` line; 3: remove `main`, as LeetCode has its own",
            ),
            (
                "ts",
                "class Solution { cutList() {} }",
                "1: make `cutList` a function outside any class",
            ),
            (
                "rs",
                "impl Solution { fn cut_list(h: Option<Box<ListNode>>, at: &[i32]) {} }",
                "1: declare it as `pub fn cut_list(head: Option<Box<ListNode>>, at: Vec<i32>) -> \
                 Option<Box<ListNode>>`",
            ),
            ("js", "export function cutList() {}", "1: remove `export`"),
            (
                "rs",
                "fn cut_list() {}",
                "1: make `cut_list` a method of `Solution`",
            ),
        ];
        for (ending, text, wanted) in table {
            assert_eq!(advice(ending, text), wanted, "{text}");
        }
    }

    #[test]
    fn what_leetcode_never_sees_is_no_obstacle() {
        let table = [
            (
                "cpp",
                "#ifdef LOCAL\nstruct ListNode {};\nint main() {}\n#endif",
            ),
            (
                "go",
                "package a\n// @lc code=start\nfunc cutList() {}\n// @lc code=end\n",
            ),
            (
                "py",
                "class A:\n  def cutList(self): pass\nclass Solution(A): pass",
            ),
        ];
        for (ending, text) in table {
            assert_eq!(advice(ending, text), "", "{text}");
        }
    }
}
