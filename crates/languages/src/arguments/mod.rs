//! Turns a case's fields into a solution's arguments, once for every runtime.
//!
//! A case of 141 is `[[3,2,0],1]`: a list, and where its tail leads. The runtime is sent
//! `[[[3,2,0],[1,2,1]],0]`: a table of nodes, with their values and then each one's `next`, and
//! the argument as a row of that table. It has only to make the nodes and link them.

mod table;

use std::fmt::Write;

use self::table::{Row, Table};
use floodmark_model::value::interface::{
    Argument, Call, Calls, Form, NodeClass, NodeKind, Reading, Stage,
};
use floodmark_model::value::{Interface, Type};

/// The classes of node that a solution is given. A request opens with a table of each.
pub fn table_classes(interface: &Interface) -> Vec<NodeClass> {
    let params = interface.functions.iter().flat_map(|it| &it.params);
    let is_given = |class: &NodeClass| {
        params.clone().any(|(_, form)| match (form, class) {
            (Form::Plain(ty), NodeClass::List) => ty.holds(&Type::Linked),
            (Form::Plain(ty), NodeClass::Tree) => ty.holds(&Type::Tree),
            (Form::Node(_), NodeClass::Other(_)) => true,
            _ => false,
        })
    };
    interface
        .node_classes()
        .into_iter()
        .filter(is_given)
        .collect()
}

/// The links that a class's table has a column for.
pub fn filled_links(class: NodeClass) -> &'static [&'static str] {
    match class {
        NodeClass::Other(NodeKind::NextTree) => NodeClass::Tree.links(),
        _ => class.links(),
    }
}

/// The argument that is a node inside the list which is the answer, as in 237.
fn inside_the_answer(call: &Call) -> Option<usize> {
    let Reading::InPlace(at) = call.reading else {
        return None;
    };
    matches!(call.arguments[at], Argument::Inside { .. }).then_some(at)
}

/// The types of the values that follow the arguments: the head of a list that is entered in the
/// middle, and then the field that a provided function knows.
pub fn extra_types(call: &Call) -> Vec<Type> {
    let head = inside_the_answer(call).map(|_| Type::Linked);
    head.into_iter()
        .chain(call.api.map(|_| Type::I32))
        .collect()
}

/// The position, among the arguments and extras, of the value that is read after the call.
pub fn subject(call: &Call) -> Option<usize> {
    match call.reading {
        _ if inside_the_answer(call).is_some() => Some(call.arguments.len()),
        Reading::InPlace(at) | Reading::Prefix(at) => Some(at),
        reading => reading.watched(),
    }
}

/// The elements of an array in the judge's compact JSON, unparsed.
fn elements(array: &str) -> Vec<&str> {
    let inner = array
        .get(1..array.len().saturating_sub(1))
        .unwrap_or_default();
    let (mut found, mut start, mut depth) = (Vec::new(), 0, 0);
    let (mut is_quoted, mut is_escaped) = (false, false);
    for (at, byte) in inner.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'[' => depth += 1,
            b']' => depth -= 1,
            b',' if depth == 0 => {
                found.push(&inner[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    found.extend((start < inner.len()).then(|| &inner[start..]));
    found
}

fn array(items: impl IntoIterator<Item = String>) -> String {
    format!("[{}]", Vec::from_iter(items).join(","))
}

/// The tables of one request, while its arguments are built.
struct Tables(Vec<Table>);

impl Tables {
    fn of(&mut self, class: NodeClass) -> &mut Table {
        let found = self.0.iter_mut().find(|table| table.class == class);
        found.unwrap_or_else(|| unreachable!("each class that is given has a table"))
    }

    /// `text` with each list and tree in it moved to a table, and replaced by its row.
    fn value(&mut self, text: &str, ty: &Type) -> String {
        match ty {
            Type::Linked => self.of(NodeClass::List).add(text).to_string(),
            Type::Tree => self.of(NodeClass::Tree).add(text).to_string(),
            Type::Array(element) if ty.holds(&Type::Linked) || ty.holds(&Type::Tree) => {
                array(elements(text).into_iter().map(|it| self.value(it, element)))
            }
            _ => text.to_owned(),
        }
    }

    fn argument(&mut self, text: &str, form: &Form) -> String {
        match form {
            Form::Plain(ty) => self.value(text, ty),
            Form::Objects(_) => text.to_owned(),
            Form::Node(kind) => self.of(NodeClass::Other(*kind)).add(text).to_string(),
        }
    }
}

#[derive(Debug)]
pub struct ArgumentBuilder {
    interface: Interface,
    classes: Vec<NodeClass>,
}

impl ArgumentBuilder {
    /// Nothing, where the fields are the arguments as they stand.
    pub fn new(interface: &Interface, field_count: usize) -> Option<Self> {
        let classes = table_classes(interface);
        let passes_fields = interface.call().is_none_or(|call| {
            let in_order = (0..field_count).map(Argument::Field);
            call.api.is_none() && call.arguments.iter().copied().eq(in_order)
        });
        let interface = interface.clone();
        (!passes_fields || !classes.is_empty()).then_some(Self { interface, classes })
    }

    /// What to send for `fields` in a request to `entry`.
    pub fn build(&self, entry: usize, fields: &str) -> String {
        let fields = elements(fields);
        let mut tables = Tables(self.classes.iter().map(|&it| Table::new(it)).collect());
        let values = match &self.interface.calls {
            Calls::One(call) => self.one_call(&mut tables, call, &fields),
            Calls::Sequence => self.sequence(&mut tables, &fields),
            Calls::Iteration => fields.iter().map(|&it| it.to_owned()).collect(),
            Calls::RoundTrip if entry == Stage::Decode.of_entry(0) => vec![fields[0].to_owned()],
            Calls::RoundTrip => {
                vec![tables.argument(fields[0], &self.interface.entry().params[0].1)]
            }
        };
        let mut out = String::from("[");
        for table in &tables.0 {
            table.write(&mut out);
            out.push(',');
        }
        let _ = write!(out, "{}]", values.join(","));
        out
    }

    fn one_call(&self, tables: &mut Tables, call: &Call, fields: &[&str]) -> Vec<String> {
        let number = |field: usize| fields[field].parse::<i32>().unwrap_or_default();
        let (mut values, mut extras) = (Vec::<String>::new(), Vec::new());
        for (at, argument) in call.arguments.iter().enumerate() {
            let row_of = |field| {
                values[call.position_of(field)]
                    .parse::<Row>()
                    .unwrap_or_default()
            };
            let value = match *argument {
                Argument::Field(field) | Argument::Twin(field) | Argument::Nodes(_, field) => {
                    tables.argument(fields[field], &self.interface.entry().params[at].1)
                }
                Argument::Cycle { list, position } => {
                    let lists = tables.of(NodeClass::List);
                    let head = lists.add(fields[list]);
                    lists.close_cycle(head, number(position));
                    head.to_string()
                }
                Argument::NodeOf { tree, value } => {
                    let trees = tables.of(NodeClass::Tree);
                    trees.find(row_of(tree), number(value)).to_string()
                }
                Argument::Inside { list, value } => {
                    let lists = tables.of(NodeClass::List);
                    let head = lists.add(fields[list]);
                    if inside_the_answer(call) == Some(at) {
                        extras.push(head.to_string());
                    }
                    lists.find(head, number(value)).to_string()
                }
                Argument::Joined {
                    list,
                    own,
                    other,
                    skipped,
                } => {
                    let lists = tables.of(NodeClass::List);
                    let shared = lists.advance(row_of(other), number(skipped));
                    lists
                        .add_before(fields[list], number(own), shared)
                        .to_string()
                }
            };
            values.push(value);
        }
        extras.extend(call.api.map(|(_, hidden)| fields[hidden].to_owned()));
        [values, extras].concat()
    }

    /// The fields are the names of the calls, and a list of arguments for each.
    fn sequence(&self, tables: &mut Tables, fields: &[&str]) -> Vec<String> {
        let functions = &self.interface.functions;
        let calls = elements(fields[0]).into_iter().zip(elements(fields[1]));
        let lists = calls.enumerate().map(|(at, (name, given))| {
            let method = functions[1..]
                .iter()
                .find(|it| at > 0 && it.name == name.trim_matches('"'));
            let pairs = elements(given)
                .into_iter()
                .zip(&method.unwrap_or(&functions[0]).params);
            array(pairs.map(|(text, (_, form))| tables.argument(text, form)))
        });
        vec![fields[0].to_owned(), array(lists)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built(function: &str, call: &str, fields: &str) -> Option<String> {
        let manifest = format!("function = '{function}'\n{call}");
        let problem = floodmark_model::problem::manifest::from_text(&manifest).unwrap();
        let count = problem.signature().entry().params.len();
        Some(ArgumentBuilder::new(&problem.interface, count)?.build(0, fields))
    }

    #[test]
    fn plain_fields_are_sent_as_they_are() {
        assert_eq!(built("f(a: Vec<i32>) -> TreeNode", "", "[[1]]"), None);
    }

    #[test]
    fn lists_and_trees_become_rows_wherever_they_stand() {
        let function = "f(s: String, a: Vec<ListNode>, t: TreeNode) -> i32";
        let sent = built(function, "", r#"["],\"[",[[5,6],[],[7]],[1,null,2,3]]"#);
        let tables = "[[5,6,7],[1,-1,-1]],[[1,2,3],[-1,2,-1],[1,-1,-1]]";
        assert_eq!(sent.unwrap(), format!(r#"[{tables},"],\"[",[0,-1,2],0]"#));
    }

    #[test]
    fn a_cycle_a_shared_tail_and_a_node_of_a_tree_are_only_links() {
        let cycle = "call.arguments = ['head = cycle(head, pos)']";
        let looped = |fields| built("f(head: ListNode, pos: i32) -> bool", cycle, fields).unwrap();
        assert_eq!(looped("[[3,2,0],1]"), "[[[3,2,0],[1,2,1]],0]");
        assert_eq!(looped("[[],-1]"), "[[[],[]],-1]");
        let joined = "call.arguments = ['a', 'b = joined(b, j, a, i)']";
        let function = "f(a: ListNode, b: ListNode, i: i32, j: i32) -> i32";
        let sent = built(function, joined, "[[1,8],[4,5,8],1,2]").unwrap();
        assert_eq!(sent, "[[[1,8,4,5],[1,-1,3,1]],0,2]");
        let node = "call.arguments = ['root', 'p = node(root, p)']";
        let sent = built("f(p: i32, root: TreeNode) -> i32", node, "[2,[1,2]]").unwrap();
        assert_eq!(sent, "[[[1,2],[1,-1],[-1,-1]],0,1]");
    }

    #[test]
    fn a_hidden_field_comes_last() {
        let sent = built(
            "f(pick: i32, n: i32) -> i32",
            "call.api = 'guess(pick)'",
            "[6,10]",
        );
        assert_eq!(sent.unwrap(), "[10,6]");
    }
}
