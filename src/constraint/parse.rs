//! Reads the constraint notation into rules.

use super::{Expr, Op, Path, Relation, Rule, Step, Test};
use crate::text::same_name;
use crate::value::conform::conform;
use crate::value::literal::Reader;
use crate::value::{Param, Type, Value};

const MAX_LENGTH: usize = 400;

type Parsed<T> = Result<T, String>;

/// Variables from `fixed` on are methods' arguments.
pub fn rules(
    variables: &[Param],
    fixed: usize,
    lines: &[&str],
) -> (Vec<Rule>, Vec<(usize, String)>) {
    let mut aliases = Vec::new();
    let mut results: Vec<Parsed<Vec<Rule>>> = vec![Err(String::new()); lines.len()];
    // A name may be defined after its first use, so what fails is read again while names keep arriving.
    loop {
        let known = aliases.len();
        for (line, result) in lines
            .iter()
            .zip(&mut results)
            .filter(|(_, result)| result.is_err())
        {
            *result = read_line(variables, fixed, &mut aliases, line);
        }
        if aliases.len() == known {
            break;
        }
    }
    let refused = results
        .iter()
        .enumerate()
        .filter_map(|(index, result)| Some((index, result.as_ref().err()?.clone())))
        .collect();
    (results.into_iter().flatten().flatten().collect(), refused)
}

/// Several of a class's functions may have a parameter of one name; the line then applies to each.
fn read_line(
    variables: &[Param],
    fixed: usize,
    aliases: &mut Vec<(String, Expr)>,
    line: &str,
) -> Parsed<Vec<Rule>> {
    if line.len() > MAX_LENGTH {
        return Err(format!(
            "it is longer than the limit of {MAX_LENGTH} characters"
        ));
    }
    let mut rules: Vec<Rule> = Vec::new();
    let mut refusal = None;
    let namesakes = variables
        .iter()
        .map(|a| variables.iter().filter(|b| a.name == b.name).count())
        .max()
        .unwrap_or(1);
    for namesake in 0..namesakes {
        let mut parser = Parser {
            reader: Reader::new(line),
            variables,
            namesake,
            aliases: aliases.clone(),
            letters: Vec::new(),
        };
        match parser.line() {
            Ok(tests) => {
                *aliases = parser.aliases;
                refusal = Some(None);
                for (test, part) in tests {
                    if rules.iter().all(|rule| rule.test != test) {
                        let per_call = test.paths(true).iter().any(|path| path.variable >= fixed);
                        rules.push(Rule {
                            test,
                            source: line.trim().to_owned(),
                            part,
                            per_call,
                        });
                    }
                }
            }
            Err(why) => drop(refusal.get_or_insert(Some(why))),
        }
    }
    refusal.flatten().map_or(Ok(rules), Err)
}

/// One side of a comparison.
#[derive(Clone)]
struct Operand<'a> {
    /// Nothing, for a name that this line is to define.
    expr: Option<Expr>,
    text: &'a str,
}

struct Parser<'a> {
    reader: Reader<'a>,
    variables: &'a [Param],
    namesake: usize,
    aliases: Vec<(String, Expr)>,
    letters: Vec<&'a str>,
}

impl<'a> Parser<'a> {
    fn line(&mut self) -> Parsed<Vec<(Test, String)>> {
        let whole = self.reader.rest().trim().to_owned();
        let tests = match self.property()? {
            Some(tests) => tests
                .into_iter()
                .map(|test| (test, whole.clone()))
                .collect(),
            None => self.chain()?,
        };
        if self.reader.peek().is_some() {
            return Err(self.reader.unexpected("the end of the constraint").what);
        }
        for (test, _) in &tests {
            let bound = test.driver().map_or(&[][..], |driver| &driver.steps);
            let loose = |step: &Step| matches!(step, Step::Each(_)) && !bound.contains(step);
            if test
                .paths(false)
                .iter()
                .any(|path| path.steps.iter().any(loose))
            {
                return Err("one term must hold all the index letters of a comparison".into());
            }
        }
        Ok(tests)
    }

    fn expect(&mut self, token: &str) -> Parsed<()> {
        if self.reader.eat(token) {
            Ok(())
        } else {
            Err(self.reader.unexpected(&format!("`{token}`")).what)
        }
    }

    fn literal(&mut self) -> Parsed<Value> {
        self.reader.value().map_err(|flaw| flaw.what)
    }

    fn separated<T>(&mut self, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.reader.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Every form but a comparison.
    fn property(&mut self) -> Parsed<Option<Vec<Test>>> {
        let start = self.reader.clone();
        let name = self.reader.word().filter(|_| self.reader.eat("("));
        let Some(name @ ("chars" | "distinct" | "sorted" | "descending" | "bst")) = name else {
            self.reader = start.clone();
            if let (Ok(paths), Some("in")) = (self.separated(Self::path), self.reader.word()) {
                let options = self.literal()?;
                return paths
                    .into_iter()
                    .map(|(path, ty)| one_of(path, ty, options.items()))
                    .collect::<Parsed<_>>()
                    .map(Some);
            }
            self.reader = start;
            self.letters.clear();
            return Ok(None);
        };
        let paths = self.separated(Self::path)?;
        self.expect(")")?;
        let letters = if name == "chars" {
            self.expect("in")
                .and_then(|()| alphabet(&self.literal()?))?
        } else {
            Vec::new()
        };
        let tests = paths.into_iter().map(|(path, ty)| match name {
            "chars" if matches!(ty.leaf(), Type::Str | Type::Char) => {
                Ok(Test::Alphabet(path, letters.clone()))
            }
            "distinct" if ty.depth() > 0 || *ty == Type::Str || path.freedom() > 0 => {
                Ok(Test::Distinct(path))
            }
            "sorted" | "descending" if matches!(ty, Type::Array(_) | Type::Linked) => {
                Ok(Test::Sorted {
                    path,
                    descending: name != "sorted",
                })
            }
            "bst" if *ty == Type::Tree => Ok(Test::SearchTree(path)),
            _ => Err(format!("`{name}` does not apply to {ty}")),
        });
        tests.collect::<Parsed<_>>().map(Some)
    }

    fn chain(&mut self) -> Parsed<Vec<(Test, String)>> {
        let mut groups = vec![self.separated(Self::operand)?];
        let mut signs = Vec::new();
        while let Some(sign) = ["<=", ">=", "==", "!=", "<", ">"]
            .into_iter()
            .find(|sign| self.reader.eat(sign))
        {
            signs.push(sign);
            groups.push(self.separated(Self::operand)?);
        }
        if signs.is_empty() {
            return Err(self.reader.unexpected("a comparison or `in`").what);
        }
        let mut start = 0;
        for end in (0..groups.len()).filter(|&end| signs.get(end) != Some(&"==")) {
            self.define_aliases(&mut groups[start..=end], end > start)?;
            start = end + 1;
        }
        let mut tests = Vec::new();
        for (pair, sign) in groups.windows(2).zip(signs) {
            for (left, right) in pair[0]
                .iter()
                .flat_map(|left| pair[1].iter().map(move |right| (left, right)))
            {
                let (Some(mut a), Some(mut b)) = (left.expr.clone(), right.expr.clone()) else {
                    continue;
                };
                bind_index(&mut a, &mut b)?;
                let test = match sign {
                    "<" => Test::Compare(a, Relation::Less, b),
                    "<=" => Test::Compare(a, Relation::AtMost, b),
                    ">" => Test::Compare(b, Relation::Less, a),
                    ">=" => Test::Compare(b, Relation::AtMost, a),
                    _ if a == b => continue,
                    "==" => Test::Compare(a, Relation::Equal, b),
                    _ => Test::Compare(a, Relation::Differs, b),
                };
                self.check_types(&test)?;
                tests.push((test, format!("{} {sign} {}", left.text, right.text)));
            }
        }
        Ok(tests)
    }

    /// `n == grid[i].length` makes `n` the first row's length, and so ties the other rows to it.
    fn define_aliases(&mut self, groups: &mut [Vec<Operand<'a>>], all_equal: bool) -> Parsed<()> {
        let mut meaning = groups
            .iter()
            .flatten()
            .find_map(|operand| operand.expr.clone())
            .filter(|_| all_equal);
        if let Some(Expr::Length(path) | Expr::Value(path)) = &mut meaning {
            path.steps
                .iter_mut()
                .filter(|step| matches!(step, Step::Each(_)))
                .for_each(|step| *step = Step::At(Expr::Const(Value::Int(0))));
        }
        for operand in groups
            .iter_mut()
            .flatten()
            .filter(|operand| operand.expr.is_none())
        {
            let meaning = meaning
                .clone()
                .filter(|expr| !matches!(expr, Expr::Const(_)))
                .ok_or_else(|| self.unknown(operand.text))?;
            self.aliases
                .push((operand.text.to_owned(), meaning.clone()));
            operand.expr = Some(meaning);
        }
        Ok(())
    }

    fn unknown(&self, name: &str) -> String {
        let names: Vec<&str> = self
            .variables
            .iter()
            .map(|variable| variable.name.as_str())
            .collect();
        format!(
            "`{name}` is not a parameter ({}), and no line such as `{name} == ....length` defines it",
            names.join(", ")
        )
    }

    fn is_number(&self, expr: &Expr) -> bool {
        match expr {
            Expr::Const(value) => value.as_float().is_some(),
            Expr::Value(path) => self.variables[path.variable]
                .ty
                .layers()
                .nth(path.steps.len())
                .is_some_and(Type::is_number),
            _ => true,
        }
    }

    fn check_types(&self, test: &Test) -> Parsed<()> {
        let Test::Compare(left, relation, right) = test else {
            return Ok(());
        };
        match (self.is_number(left), self.is_number(right)) {
            _ if test.paths(true).is_empty() => Err("it compares two constants".into()),
            (true, true) => Ok(()),
            (false, false) if matches!(relation, Relation::Equal | Relation::Differs) => Ok(()),
            _ => Err(
                "it compares something that is not a number; is `.length` or an index missing?"
                    .into(),
            ),
        }
    }

    fn operand(&mut self) -> Parsed<Operand<'a>> {
        let before = self.reader.rest();
        let mut ahead = self.reader.clone();
        let lone = ahead
            .word()
            .filter(|_| matches!(ahead.peek(), None | Some('=' | ',' | '<' | '>' | '!')));
        if let Some(name) = lone.filter(|name| !self.is_known(name) && !self.letters.contains(name))
        {
            self.reader = ahead;
            return Ok(Operand {
                expr: None,
                text: name,
            });
        }
        let expr = self.sum()?;
        Ok(Operand {
            expr: Some(expr),
            text: before[..before.len() - self.reader.rest().len()].trim(),
        })
    }

    fn variable(&self, name: &str) -> Option<usize> {
        let exact = self.variables.iter().any(|variable| variable.name == name);
        let named = |known: &str| {
            if exact {
                known == name
            } else {
                same_name(known, name)
            }
        };
        (0..self.variables.len())
            .filter(|&index| named(&self.variables[index].name))
            .take(self.namesake + 1)
            .last()
    }

    fn is_known(&self, name: &str) -> bool {
        self.variable(name).is_some() || self.aliases.iter().any(|(alias, _)| alias == name)
    }

    fn combine(&self, op: Op, left: Expr, right: Expr) -> Parsed<Expr> {
        match (&left, &right) {
            _ if !self.is_number(&left) || !self.is_number(&right) => {
                Err("arithmetic needs numbers".into())
            }
            (Expr::Const(a), Expr::Const(b)) => op
                .apply(a, b)
                .map(Expr::Const)
                .ok_or_else(|| "a number is out of range".into()),
            _ => Ok(Expr::Binary(op, Box::new(left), Box::new(right))),
        }
    }

    fn level(&mut self, ops: &[(&str, Op)], next: fn(&mut Self) -> Parsed<Expr>) -> Parsed<Expr> {
        let mut left = next(self)?;
        while let Some(&(_, op)) = ops.iter().find(|(sign, _)| self.reader.eat(sign)) {
            let right = next(self)?;
            left = self.combine(op, left, right)?;
        }
        Ok(left)
    }

    fn sum(&mut self) -> Parsed<Expr> {
        self.level(&[("+", Op::Add), ("-", Op::Sub)], Self::product)
    }

    fn product(&mut self) -> Parsed<Expr> {
        self.level(
            &[("*", Op::Mul), ("/", Op::Div), ("%", Op::Rem)],
            Self::signed,
        )
    }

    fn signed(&mut self) -> Parsed<Expr> {
        let (op, left) = if self.reader.eat("-") {
            (Op::Sub, Expr::Const(Value::Int(0)))
        } else {
            (Op::Pow, self.atom()?)
        };
        if op == Op::Pow && !self.reader.eat("^") {
            return Ok(left);
        }
        let right = self.signed()?;
        self.combine(op, left, right)
    }

    fn atom(&mut self) -> Parsed<Expr> {
        match self.reader.peek() {
            Some('(') => {
                self.reader.at += 1;
                let inner = self.sum()?;
                self.expect(")").map(|()| inner)
            }
            Some('0'..='9') => {
                let rest = self.reader.rest();
                let digits = &rest[..rest
                    .find(|c: char| !c.is_ascii_digit() && !"._e".contains(c))
                    .unwrap_or(rest.len())];
                self.reader.at += digits.len();
                match crate::value::literal::parse(&digits.replace('_', ""))
                    .map_err(|flaw| flaw.what)?
                {
                    Value::Float(x) if x.fract() == 0.0 && x < 1e30 => {
                        Ok(Expr::Const(Value::Int(x as i128)))
                    }
                    number => Ok(Expr::Const(number)),
                }
            }
            Some('"' | '\'') => self.literal().map(Expr::Const),
            _ => self.named(),
        }
    }

    fn named(&mut self) -> Parsed<Expr> {
        let start = self.reader.clone();
        let name = self
            .reader
            .word()
            .ok_or_else(|| self.reader.unexpected("a name or a number").what)?;
        if self.reader.eat("(") {
            let call = self.call(name)?;
            return self.expect(")").map(|()| call);
        }
        if let Some((_, meaning)) = self.aliases.iter().find(|(alias, _)| alias == name) {
            return Ok(meaning.clone());
        }
        if let Some(letter) = self.letters.iter().position(|letter| *letter == name) {
            return Ok(Expr::Index(letter));
        }
        self.reader = start;
        let (path, ty) = self.path()?;
        match self.reader.eat(".length") {
            false => Ok(Expr::Value(path)),
            true if ty.depth() > 0 || *ty == Type::Str => Ok(Expr::Length(path)),
            true => Err(format!("{ty} has no length")),
        }
    }

    fn call(&mut self, name: &str) -> Parsed<Expr> {
        match name {
            "count" => {
                let (path, ty) = self.path()?;
                self.expect(",")?;
                let mut value = self.literal()?;
                conform(&mut value, ty.leaf()).map_err(|misfit| misfit.what)?;
                Ok(Expr::Count(path, value))
            }
            "sum" => match self.sum()? {
                term @ Expr::Length(_) => Ok(Expr::Sum(Box::new(term))),
                Expr::Value(path) if self.variables[path.variable].ty.leaf().is_number() => {
                    Ok(Expr::Sum(Box::new(Expr::Value(path))))
                }
                _ => Err(
                    "`sum` takes numbers or lengths, as in `sum(nums)` or `sum(words[i].length)`"
                        .into(),
                ),
            },
            "min" | "max" => {
                let left = self.sum()?;
                self.expect(",")?;
                let right = self.sum()?;
                self.combine(if name == "min" { Op::Min } else { Op::Max }, left, right)
            }
            _ => Err(format!("there is no function `{name}`")),
        }
    }

    fn path(&mut self) -> Parsed<(Path, &'a Type)> {
        let name = self
            .reader
            .word()
            .ok_or_else(|| self.reader.unexpected("a parameter").what)?;
        let variable = self.variable(name).ok_or_else(|| self.unknown(name))?;
        let (mut ty, mut steps) = (&self.variables[variable].ty, Vec::new());
        while self.reader.eat("[") {
            ty = ty.element().ok_or_else(|| {
                format!("`{name}` has fewer levels than indexes; for a string's characters use `chars(...)`")
            })?;
            let mut ahead = self.reader.clone();
            let letter = ahead.word().filter(|word| {
                ahead.eat("]") && (matches!(*word, "i" | "j") || !self.is_known(word))
            });
            if let Some(letter) = letter {
                self.reader = ahead;
                if !self.letters.contains(&letter) {
                    self.letters.push(letter);
                }
                let index = self
                    .letters
                    .iter()
                    .position(|known| *known == letter)
                    .unwrap_or(0);
                steps.push(if steps.contains(&Step::Each(index)) {
                    Step::At(Expr::Index(index))
                } else {
                    Step::Each(index)
                });
            } else {
                steps.push(Step::At(self.sum()?));
                self.expect("]")?;
            }
        }
        if self.letters.len() > super::eval::MAX_LETTERS {
            return Err("it has too many index letters".into());
        }
        Ok((Path { variable, steps }, ty))
    }
}

/// In `a[i] < a[i + 1] <= 9` the second comparison has no `[i]` to range over, and means every element.
fn bind_index(a: &mut Expr, b: &mut Expr) -> Parsed<()> {
    let mut paths = Vec::new();
    [&*a, &*b]
        .into_iter()
        .for_each(|side| side.paths(false, &mut paths));
    if paths.iter().any(|path| path.freedom() > 0) {
        return Ok(());
    }
    let mut varying = [a, b].into_iter().filter(|side| side.varies());
    match (varying.next(), varying.next()) {
        (None, _) => Ok(()),
        (Some(Expr::Value(path) | Expr::Length(path)), None) => {
            let shifted = path
                .steps
                .iter_mut()
                .filter(|step| matches!(step, Step::At(index) if index.varies()));
            shifted
                .enumerate()
                .for_each(|(letter, step)| *step = Step::Each(letter));
            Ok(())
        }
        _ => Err("an index letter must range over an array in each comparison that has it".into()),
    }
}

fn one_of(path: Path, ty: &Type, options: &[Value]) -> Parsed<Test> {
    if options.is_empty() || ty.depth() > 0 {
        return Err("`in` needs single values on its left and a list on its right, as in `grid[i][j] in [0, 1]`".into());
    }
    let mut options = options.to_vec();
    options
        .iter_mut()
        .try_for_each(|option| conform(option, ty))
        .map_err(|misfit| misfit.what)?;
    Ok(Test::OneOf(path, options))
}

/// `a-z0-9_`. A hyphen that is first or last stands for itself.
fn alphabet(spelt: &Value) -> Parsed<Vec<char>> {
    let chars: Vec<char> = spelt.as_str().unwrap_or_default().chars().collect();
    let (mut letters, mut rest) = (Vec::new(), &chars[..]);
    while !rest.is_empty() {
        let (range, taken) = if let [from, '-', to, ..] = *rest {
            (from..=to, 3)
        } else {
            (rest[0]..=rest[0], 1)
        };
        letters.extend(range);
        rest = &rest[taken..];
    }
    letters.sort_unstable();
    letters.dedup();
    if letters.is_empty() {
        Err("expected characters, such as \"a-z\"".into())
    } else {
        Ok(letters)
    }
}
