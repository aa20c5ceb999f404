//! The worker's codec. Requests are compact JSON that the judge has already typed, so reading needs no checks.

use std::cell::RefCell;
use std::collections::{HashMap, VecDeque};
use std::fmt::{Display, Write};
use std::rc::Rc;

/// Shared subtrees can spell out a tree of any size; the judge refuses an answer long before this.
const MAX_ANSWER_BYTES: usize = 10 << 20;

/// Any cycle makes an answer this long, so shorter ones are spared the search for one.
const LENGTH_TO_SUSPECT: usize = 1000;

/// What unwinds out of an answer that cannot be written, with the report for the judge.
pub struct Defect(pub String);

#[derive(Clone)]
pub struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    #[inline]
    pub fn peek(&self) -> u8 {
        self.text.as_bytes()[self.at]
    }

    /// Steps over the `[` or `,` before an element and returns true, or over the array's end and returns false.
    #[inline]
    pub fn more(&mut self) -> bool {
        let mark = self.peek();
        let empty = mark == b'[' && self.text.as_bytes()[self.at + 1] == b']';
        self.at += 1 + usize::from(empty);
        mark != b']' && !empty
    }

    pub(super) fn token(&mut self) -> &'a str {
        let start = self.at;
        while self.peek() != b',' && self.peek() != b']' {
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    /// The value's low 64 bits.
    pub fn integer(&mut self) -> u64 {
        let negative = self.peek() == b'-';
        self.at += usize::from(negative);
        let mut n = 0u64;
        while self.peek().is_ascii_digit() {
            n = n
                .wrapping_mul(10)
                .wrapping_add(u64::from(self.peek() - b'0'));
            self.at += 1;
        }
        if negative { n.wrapping_neg() } else { n }
    }

    /// Steps over a `null`, if one is next.
    fn gap(&mut self) -> bool {
        let found = self.peek() == b'n';
        self.at += if found { "null".len() } else { 0 };
        found
    }

    /// A tree's entry: a value or a gap.
    pub fn node(&mut self) -> Option<i32> {
        (!self.gap()).then(|| self.integer() as i32)
    }

    pub fn character(&mut self) -> char {
        self.cell().map_or_else(
            || self.string().chars().next().unwrap_or_default(),
            |cell| cell.as_bytes()[0] as char,
        )
    }

    /// A string of one plain character, as the cells of a grid are.
    #[inline]
    fn cell(&mut self) -> Option<&'a str> {
        let [b'"', b'#'..=b'[' | b']'..=b'~', b'"', ..] = self.text.as_bytes()[self.at..] else {
            return None;
        };
        self.at += 3;
        Some(&self.text[self.at - 2..self.at - 1])
    }

    pub fn string(&mut self) -> String {
        if let Some(cell) = self.cell() {
            return cell.to_owned();
        }
        let mut text = String::new();
        loop {
            self.at += 1;
            let start = self.at;
            while self.peek() != b'"' && self.peek() != b'\\' {
                self.at += 1;
            }
            let plain = &self.text[start..self.at];
            if text.is_empty() {
                text = plain.to_owned()
            } else {
                text.push_str(plain)
            }
            if self.peek() == b'"' {
                self.at += 1;
                return text;
            }
            // The only escapes are `\"`, `\\` and `\u00XX`.
            self.at += 1;
            if self.peek() == b'u' {
                text.push(
                    u8::from_str_radix(&self.text[self.at + 3..self.at + 5], 16).unwrap_or_default()
                        as char,
                );
                self.at += 4;
            } else {
                text.push(self.peek() as char);
            }
        }
    }
}

/// Appends `text` as a JSON string.
pub fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for c in text.chars() {
        match c {
            '"' => out.push_str("\\\""),
            '\\' => out.push_str("\\\\"),
            '\0'..='\x1f' => drop(write!(out, "\\u{:04x}", c as u32)),
            _ => out.push(c),
        }
    }
    out.push('"');
}

pub fn write_plain(value: &dyn Display, out: &mut String) {
    let _ = write!(out, "{value}");
}

pub trait Wire: Sized {
    fn read(from: &mut Reader) -> Self;
    fn write(&self, out: &mut String);
}

macro_rules! scalars {
    ($($ty:ty: |$from:ident| $read:expr, |$value:ident, $out:ident| $write:expr;)*) => {$(
        impl Wire for $ty {
            fn read($from: &mut Reader) -> Self {
                $read
            }

            fn write(&self, $out: &mut String) {
                let $value = self;
                $write
            }
        }
    )*};
}

scalars! {
    i32: |from| from.integer() as i32, |n, out| write_plain(n, out);
    i64: |from| from.integer() as i64, |n, out| write_plain(n, out);
    u32: |from| from.integer() as u32, |n, out| write_plain(n, out);
    u64: |from| from.integer(), |n, out| write_plain(n, out);
    bool: |from| from.token() == "true", |b, out| write_plain(b, out);
    char: |from| from.character(), |c, out| write_text(c.encode_utf8(&mut [0; 4]), out);
    String: |from| from.string(), |text, out| write_text(text, out);
    (): |_from| (), |_unit, out| out.push_str("null");
    f64: |from| from.token().parse().unwrap_or_default(), |x, out| {
        if x.is_finite() { write_plain(&format_args!("{x:?}"), out) } else { write_plain(&format_args!("\"{x}\""), out) }
    };
}

impl<T: Wire> Wire for Vec<T> {
    #[inline(never)]
    fn read(from: &mut Reader) -> Self {
        let mut items = Vec::new();
        while from.more() {
            items.push(T::read(from));
        }
        items
    }

    #[inline(never)]
    fn write(&self, out: &mut String) {
        out.push('[');
        for item in self {
            item.write(out);
            out.push(',');
        }
        out.push(']');
    }
}

impl Wire for Option<i32> {
    fn read(from: &mut Reader) -> Self {
        from.node()
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(number) => number.write(out),
            None => out.push_str("null"),
        }
    }
}

impl Wire for Option<Vec<i32>> {
    fn read(from: &mut Reader) -> Self {
        (!from.gap()).then(|| Vec::read(from))
    }

    fn write(&self, out: &mut String) {
        match self {
            Some(items) => items.write(out),
            None => out.push_str("null"),
        }
    }
}

/// An encoder's string, written in hexadecimal so that it survives the trip whatever it holds.
pub struct Sealed(pub String);

impl Wire for Sealed {
    fn read(from: &mut Reader) -> Self {
        let digits = from.string();
        let pairs = (0..digits.len()).step_by(2).map(|at| &digits[at..at + 2]);
        let bytes = pairs.flat_map(|pair| u8::from_str_radix(pair, 16));
        Self(String::from_utf8_lossy(&bytes.collect::<Vec<u8>>()).into_owned())
    }

    fn write(&self, out: &mut String) {
        out.push('"');
        for byte in self.0.bytes() {
            write_plain(&format_args!("{byte:02x}"), out);
        }
        out.push('"');
    }
}

macro_rules! tuples {
    () => {};
    ($first:ident $($rest:ident)*) => {
        #[allow(non_snake_case)]
        impl<$first: Wire, $($rest: Wire),*> Wire for ($first, $($rest,)*) {
            fn read(from: &mut Reader) -> Self {
                let tuple = (element::<$first>(from), $(element::<$rest>(from),)*);
                from.more();
                tuple
            }

            fn write(&self, out: &mut String) {
                let ($first, $($rest,)*) = self;
                out.push('[');
                $first.write(out);
                $(out.push(','); $rest.write(out);)*
                out.push(']');
            }
        }
        tuples!($($rest)*);
    };
}

fn element<T: Wire>(from: &mut Reader) -> T {
    from.more();
    T::read(from)
}

tuples!(A B C D E F G H I J);

/// A list node: floodmark's, or one that a solution declares for itself.
pub trait Link: Sized {
    fn make(val: i32) -> Self;
    fn parts(&self) -> (i32, &Option<Box<Self>>);
    fn next(&mut self) -> &mut Option<Box<Self>>;
}

/// A tree node, likewise.
pub trait Branch: Sized {
    fn make(val: i32) -> Self;
    fn parts(&mut self) -> (i32, [&mut Option<Rc<RefCell<Self>>>; 2]);
}

#[doc(hidden)]
#[macro_export]
macro_rules! __node {
    (list $node:path) => {
        impl $crate::__private::Link for $node {
            fn make(val: i32) -> Self {
                Self { val, next: None }
            }
            fn parts(&self) -> (i32, &Option<Box<Self>>) {
                (self.val, &self.next)
            }
            fn next(&mut self) -> &mut Option<Box<Self>> {
                &mut self.next
            }
        }
    };
    (tree $node:path) => {
        impl $crate::__private::Branch for $node {
            fn make(val: i32) -> Self {
                Self {
                    val,
                    left: None,
                    right: None,
                }
            }
            fn parts(
                &mut self,
            ) -> (
                i32,
                [&mut Option<::std::rc::Rc<::std::cell::RefCell<Self>>>; 2],
            ) {
                (self.val, [&mut self.left, &mut self.right])
            }
        }
    };
}

__node!(list super::nodes::ListNode);
__node!(tree super::nodes::TreeNode);

impl<T: Link> Wire for Option<Box<T>> {
    fn read(from: &mut Reader) -> Self {
        let mut head = None;
        let mut tail = &mut head;
        while from.more() {
            tail = tail.insert(Box::new(T::make(i32::read(from)))).next();
        }
        head
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        let mut rest = self;
        while let Some((val, next)) = rest.as_deref().map(T::parts) {
            val.write(out);
            out.push(',');
            rest = next;
        }
        out.push(']');
    }
}

type Tree<T> = Option<Rc<RefCell<T>>>;

fn value_and_children<T: Branch>(node: &RefCell<T>) -> (i32, [Tree<T>; 2]) {
    let mut node = node.borrow_mut();
    let (val, children) = node.parts();
    (val, children.map(|child| child.clone()))
}

pub fn find_node<T: Branch>(root: &Tree<T>, value: i32) -> Tree<T> {
    let mut queue = VecDeque::from_iter(root.clone());
    while let Some(node) = queue.pop_front() {
        let (val, children) = value_and_children(&node);
        if val == value {
            return Some(node);
        }
        queue.extend(children.into_iter().flatten());
    }
    None
}

/// Branches may share a node. `seen` has the depth of each node on the way here, and nothing for
/// those that are done.
fn check_acyclic<T: Branch>(
    node: &Rc<RefCell<T>>,
    depth: usize,
    seen: &mut HashMap<*const RefCell<T>, Option<usize>>,
) {
    seen.insert(Rc::as_ptr(node), Some(depth));
    let (val, children) = value_and_children(node);
    for (link, child) in ["left", "right"].into_iter().zip(children) {
        let Some(child) = child else { continue };
        match seen.get(&Rc::as_ptr(&child)) {
            None => check_acyclic(&child, depth + 1, seen),
            Some(None) => {}
            Some(Some(earlier)) => {
                let target = value_and_children(&child).0;
                let report = format!(r#"["cycle","{link}",{depth},{val},{earlier},{target}]"#);
                std::panic::resume_unwind(Box::new(Defect(report)));
            }
        }
    }
    seen.insert(Rc::as_ptr(node), None);
}

impl<T: Branch> Wire for Tree<T> {
    fn read(from: &mut Reader) -> Self {
        let mut nodes: Vec<Rc<RefCell<T>>> = Vec::new();
        let mut position = 0;
        while from.more() {
            if let Some(val) = from.node() {
                let node = Rc::new(RefCell::new(T::make(val)));
                if position > 0 {
                    *nodes[(position - 1) / 2].borrow_mut().parts().1[(position - 1) % 2] =
                        Some(node.clone());
                }
                nodes.push(node);
            }
            position += 1;
        }
        nodes.first().cloned()
    }

    fn write(&self, out: &mut String) {
        out.push('[');
        let mut end = out.len();
        let mut queue = VecDeque::from([self.clone()]);
        let mut written = 0;
        while let Some(slot) = queue.pop_front().filter(|_| out.len() < MAX_ANSWER_BYTES) {
            let Some(node) = slot else {
                out.push_str("null,");
                continue;
            };
            written += 1;
            if let (LENGTH_TO_SUSPECT, Some(root)) = (written, self) {
                check_acyclic(root, 0, &mut HashMap::new());
            }
            let (val, children) = value_and_children(&node);
            val.write(out);
            out.push(',');
            end = out.len();
            queue.extend(children);
        }
        out.truncate(end);
        out.push(']');
    }
}
