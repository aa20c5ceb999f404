//! What a solution declares, and how the judge calls it.
//!
//! A [`Signature`] describes a case: its fields and its answer, as plain values. An [`Interface`]
//! says how arguments are built from those fields, which calls are made, and how the answer is read.

use super::object::{ObjectClass, Objects};
use super::{Answer, Function, Signature, Type};

/// One of the classes that LeetCode calls `Node`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeKind {
    /// A list whose nodes also have a `random` link, written as rows of `[value, index or null]`.
    RandomList,
    /// A graph written as adjacency lists. Its nodes have the values 1, 2, 3 and so on.
    Graph,
    /// A binary tree whose nodes also have a `next` link. It is given in level order, and read
    /// along the `next` links, with a gap after each level.
    NextTree,
    /// Read in level order, each node as `[isLeaf, val]`.
    QuadTree,
    /// Nodes with any number of `children`. It is given in level order, with a gap after the root
    /// and after each node's children, and is never an answer.
    NaryTree,
}

impl NodeKind {
    pub const ALL: [Self; 5] = [
        Self::RandomList,
        Self::Graph,
        Self::NextTree,
        Self::QuadTree,
        Self::NaryTree,
    ];

    /// As `problem.toml` and the runtimes spell it.
    pub fn name(self) -> &'static str {
        match self {
            Self::RandomList => "random_list",
            Self::Graph => "graph",
            Self::NextTree => "next_tree",
            Self::QuadTree => "quad_tree",
            Self::NaryTree => "nary_tree",
        }
    }

    /// The type of the field that it is built from, unless it is only ever an answer.
    pub fn field_type(self) -> Option<Type> {
        match self {
            Self::RandomList | Self::Graph | Self::NaryTree => Some(self.answer_type()),
            Self::NextTree => Some(Type::Tree),
            Self::QuadTree => None,
        }
    }

    pub fn answer_type(self) -> Type {
        match self {
            Self::RandomList => Type::array(Type::array(Type::nullable(Type::I32))),
            Self::Graph => Type::array(Type::array(Type::I32)),
            Self::NextTree | Self::NaryTree => Type::array(Type::nullable(Type::I32)),
            Self::QuadTree => Type::array(Type::nullable(Type::array(Type::I32))),
        }
    }
}

/// A class of node that LeetCode declares for a solution.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeClass {
    List,
    Tree,
    Other(NodeKind),
}

impl NodeClass {
    pub fn name(self) -> &'static str {
        match self {
            Self::List => "ListNode",
            Self::Tree => "TreeNode",
            Self::Other(_) => "Node",
        }
    }

    /// Its fields that lead to other nodes, in LeetCode's order.
    pub const fn links(self) -> &'static [&'static str] {
        match self {
            Self::List => &["next"],
            Self::Tree => &["left", "right"],
            Self::Other(NodeKind::RandomList) => &["next", "random"],
            Self::Other(NodeKind::Graph) => &["neighbors"],
            Self::Other(NodeKind::NextTree) => &["left", "right", "next"],
            Self::Other(NodeKind::QuadTree) => {
                &["topLeft", "topRight", "bottomLeft", "bottomRight"]
            }
            Self::Other(NodeKind::NaryTree) => &["children"],
        }
    }

    /// Whether its one link is a list of nodes.
    pub fn has_many_links(self) -> bool {
        matches!(self, Self::Other(NodeKind::Graph | NodeKind::NaryTree))
    }
}

/// The type of a parameter or a result, as a solution declares it.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Plain(Type),
    Node(NodeKind),
    /// Sent as its plain value, which the runtime wraps in the provided class.
    Objects(Objects),
}

/// A function, method or constructor that a solution declares.
#[derive(Clone, Debug, PartialEq)]
pub struct Declaration {
    pub name: String,
    pub params: Vec<(String, Form)>,
    pub returns: Option<Form>,
}

impl From<&Function> for Declaration {
    fn from(function: &Function) -> Self {
        let params = function.params.iter();
        Self {
            name: function.name.clone(),
            params: params
                .map(|param| (param.name.clone(), Form::Plain(param.ty.clone())))
                .collect(),
            returns: function.returns.clone().map(Form::Plain),
        }
    }
}

/// How an argument is built. The numbers are the positions of fields.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Argument {
    Field(usize),
    /// The list, with its last node linked to the one at `position`, unless that is negative.
    Cycle {
        list: usize,
        position: usize,
    },
    /// The node of the tree that holds `value`.
    NodeOf {
        tree: usize,
        value: usize,
    },
    /// The node of the list that holds `value`. The list itself is not passed.
    Inside {
        list: usize,
        value: usize,
    },
    /// The first `own` nodes of the list, and then those of the list `other` after its first `skipped`.
    Joined {
        list: usize,
        own: usize,
        other: usize,
        skipped: usize,
    },
    /// A second tree, with nodes of its own.
    Twin(usize),
    Nodes(NodeKind, usize),
}

/// How the answer is read after the call.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reading {
    Returned,
    /// The argument at this position, or the list that it is inside, as the call leaves it.
    InPlace(usize),
    /// The first k elements of the argument at this position, where the call returns k.
    Prefix(usize),
    /// The value of the tree node that is returned.
    NodeValue,
    /// The answer is the returned node's value, and the node must belong to the argument at this position.
    NodeValueIn(usize),
    /// The returned node's index in the list that is the argument at this position, or -1 for none.
    IndexIn(usize),
    Nodes(NodeKind),
    /// Nodes that must all be new, while those of the only argument stay as they were.
    Copy(NodeKind),
}

impl Reading {
    /// The argument whose nodes are listed before the call, and must stay as they were.
    pub fn watched(self) -> Option<usize> {
        match self {
            Self::NodeValueIn(at) | Self::IndexIn(at) => Some(at),
            Self::Copy(_) => Some(0),
            Self::Returned
            | Self::InPlace(_)
            | Self::Prefix(_)
            | Self::NodeValue
            | Self::Nodes(_) => None,
        }
    }
}

/// A function that the judge provides, which knows a field that the solution is not given.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Api {
    /// -1, 0 or 1, as the hidden number is below, at or above the argument.
    Guess,
    /// Whether the argument is the hidden number or more.
    IsBadVersion,
}

impl Api {
    pub const ALL: [Self; 2] = [Self::Guess, Self::IsBadVersion];

    pub fn name(self) -> &'static str {
        match self {
            Self::Guess => "guess",
            Self::IsBadVersion => "isBadVersion",
        }
    }

    pub fn declaration(self) -> Declaration {
        let (param, returns) = match self {
            Self::Guess => ("num", Type::I32),
            Self::IsBadVersion => ("version", Type::Bool),
        };
        Declaration {
            name: self.name().to_owned(),
            params: vec![(param.to_owned(), Form::Plain(Type::I32))],
            returns: Some(Form::Plain(returns)),
        }
    }

    /// What it returns, for a starter's comment.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Guess => "-1 if num is too high, 1 if it is too low, and 0 if it is right",
            Self::IsBadVersion => "whether the version is bad",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Call {
    pub arguments: Vec<Argument>,
    pub reading: Reading,
    /// The function that the judge provides, and the position of the hidden field that it knows.
    pub api: Option<(Api, usize)>,
}

impl Call {
    /// Which argument is this field itself. `problem.toml` is refused unless a searched tree, or a list
    /// that is joined, is one.
    pub fn position_of(&self, field: usize) -> usize {
        let is_it = |argument: &Argument| *argument == Argument::Field(field);
        self.arguments.iter().position(is_it).unwrap_or_default()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Calls {
    One(Call),
    /// The constructor, and then the methods that the case names.
    Sequence,
    /// The constructor, and then `next` for as long as `hasNext` allows. The answer is what `next` gave.
    Iteration,
    /// One process turns the only field into a string, and another turns that back.
    RoundTrip,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Interface {
    /// The class that a solution declares.
    pub owner: String,
    /// The one function; or the constructor and the methods; or the encoder and the decoder.
    pub functions: Vec<Declaration>,
    pub calls: Calls,
    /// Whether one object is to encode and then decode, where the task is to keep a table of short forms.
    pub keeps_a_table: bool,
}

/// The part of a round trip that a request asks for.
#[derive(Clone, Copy)]
pub enum Stage {
    /// Both parts in one process, as a debugger needs.
    Whole,
    Encode,
    Decode,
}

impl Stage {
    pub const ALL: [Self; 3] = [Self::Whole, Self::Encode, Self::Decode];

    /// What a request gives as its entry, for this stage of the file's solution at `entry`.
    pub fn of_entry(self, entry: usize) -> usize {
        entry * Self::ALL.len() + self as usize
    }
}

impl Interface {
    /// The interface whose parameters are the fields themselves.
    pub fn plain(signature: &Signature) -> Self {
        let functions = signature.functions().map(Declaration::from).collect();
        let Signature::Function(function, answer) = signature else {
            return Self {
                owner: signature.entry().name.clone(),
                functions,
                calls: Calls::Sequence,
                keeps_a_table: false,
            };
        };
        let call = Call {
            arguments: (0..function.params.len()).map(Argument::Field).collect(),
            reading: match *answer {
                Answer::Returned => Reading::Returned,
                Answer::InPlace(at) => Reading::InPlace(at),
                Answer::Prefix(at) => Reading::Prefix(at),
            },
            api: None,
        };
        Self {
            owner: "Solution".to_owned(),
            functions,
            calls: Calls::One(call),
            keeps_a_table: false,
        }
    }

    pub fn entry(&self) -> &Declaration {
        &self.functions[0]
    }

    pub fn call(&self) -> Option<&Call> {
        match &self.calls {
            Calls::One(call) => Some(call),
            Calls::Sequence | Calls::Iteration | Calls::RoundTrip => None,
        }
    }

    pub fn api(&self) -> Option<Api> {
        self.call()?.api.map(|(api, _)| api)
    }

    /// Whether one process encodes and another decodes.
    pub fn has_stages(&self) -> bool {
        self.calls == Calls::RoundTrip && !self.keeps_a_table
    }

    pub fn is_constructor(&self, position: usize) -> bool {
        matches!(self.calls, Calls::Sequence | Calls::Iteration) && position == 0
    }

    fn forms(&self) -> impl Iterator<Item = &Form> {
        self.functions.iter().flat_map(|function| {
            let params = function.params.iter().map(|(_, form)| form);
            params.chain(&function.returns)
        })
    }

    /// Whether `ty` occurs anywhere in its declarations.
    pub fn uses(&self, ty: &Type) -> bool {
        self.forms()
            .any(|form| matches!(form, Form::Plain(used) if used.holds(ty)))
    }

    pub fn has_gaps(&self) -> bool {
        self.forms()
            .any(|form| matches!(form, Form::Plain(ty) if ty.has_gaps()))
    }

    /// The provided class other than a node that its declarations name, if any.
    pub fn object_class(&self) -> Option<ObjectClass> {
        self.forms().find_map(|form| match form {
            Form::Objects(objects) => Some(objects.class),
            Form::Plain(_) | Form::Node(_) => None,
        })
    }

    /// The classes of node that its declarations name.
    pub fn node_classes(&self) -> Vec<NodeClass> {
        let list = self.uses(&Type::Linked).then_some(NodeClass::List);
        let tree = self.uses(&Type::Tree).then_some(NodeClass::Tree);
        let other = self.node_kind().map(NodeClass::Other);
        [list, tree, other].into_iter().flatten().collect()
    }

    /// The classes of node that a solution may use without declaring them.
    pub fn provided_classes(&self) -> Vec<NodeClass> {
        let mut classes = vec![NodeClass::List, NodeClass::Tree];
        classes.extend(self.node_kind().map(NodeClass::Other));
        classes
    }

    /// What `Node` means in this problem, if anything.
    pub fn node_kind(&self) -> Option<NodeKind> {
        self.forms().find_map(|form| match form {
            Form::Node(kind) => Some(*kind),
            Form::Plain(_) | Form::Objects(_) => None,
        })
    }
}
