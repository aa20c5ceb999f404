//! Histories of calls that can be played at any length: one hot key, the oldest entry, the newest.

use super::{Aimer, cells};
use crate::inputs::form::Form;
use crate::value::{Function, Input, Value};
use floodmark_runtime::setter::Rng;

/// The size of the ordinary input whose arguments a script borrows.
const MODEL_SIZE: usize = 60;

/// Where one parameter's arguments come from, call after call.
#[derive(Clone, Copy, Debug)]
enum Stream {
    /// Always this one of the first few values. The first is the oldest entry, once others have followed it.
    Hot(usize),
    /// The first value, the second, and so on.
    Rising,
    Falling,
    /// The last value that a rising stream has reached.
    Newest,
    /// Any of the first few.
    Among(usize),
}

impl Stream {
    fn any(rng: &mut Rng) -> Self {
        match rng.below(12) {
            0..=2 => Self::Hot(0),
            3 => Self::Hot(1),
            4..=7 => Self::Rising,
            8 => Self::Falling,
            9 => Self::Newest,
            _ => Self::Among(2 + rng.below(3)),
        }
    }
}

/// A method, with a stream for each of its parameters.
type Call = (usize, Vec<Stream>);

/// Phases of equal length, each of which makes its calls in turn.
#[derive(Clone, Debug)]
pub struct Script {
    phases: Vec<Vec<Call>>,
    /// Whether the constructor's numbers, such as a capacity, grow with the history.
    is_roomy: bool,
    /// How far apart the methods' numbers are.
    stride: usize,
    seed: u64,
}

impl Aimer<'_> {
    /// A script for the problem's class, which has at least one method.
    pub fn script(&self, rng: &mut Rng) -> Script {
        let methods = self.constraints().signature.methods();
        let call = |rng: &mut Rng, phase: usize| {
            // A history must fill the object before its questions cost anything.
            let fills =
                |at: &usize| methods[*at].returns.is_none() && !methods[*at].params.is_empty();
            let tries = [rng.below(methods.len()), rng.below(methods.len()), 0];
            let suited = tries.into_iter().find(|at| fills(at) == (phase == 0));
            let method = suited.unwrap_or(tries[0]);
            let streams = methods[method].params.iter().map(|_| Stream::any(rng));
            (method, streams.collect())
        };
        let phase = |phase| Vec::from_iter((0..rng.pick(&[1, 1, 1, 2])).map(|_| call(rng, phase)));
        let count = 2 + usize::from(methods.len() > 2);
        let mut phases = Vec::from_iter((0..count).map(phase));
        phases.truncate(2 + rng.below(2));
        Script {
            phases,
            is_roomy: rng.chance(70),
            stride: 1,
            seed: rng.bits(),
        }
    }

    /// A script that keeps adding and removing the same few entries.
    pub fn churn(&self, rng: &mut Rng) -> Script {
        let methods = self.constraints().signature.methods().iter().enumerate();
        let few = Stream::Among(3 + rng.below(3));
        let calls = methods.map(|(at, method)| (at, vec![few; method.params.len()]));
        let mut phase = Vec::from_iter(calls.filter(|(_, streams)| !streams.is_empty()));
        // The first method is the one that adds, as a rule, and calling it twice keeps some entries.
        phase.extend(phase.first().cloned());
        Script {
            phases: vec![phase],
            is_roomy: true,
            stride: 1,
            seed: rng.bits(),
        }
    }

    /// A history that makes each change to the same `keys` numbers, asks each question about them after
    /// it, and then does all that again. They are `stride` apart, so in a table of that size they share a bucket.
    pub fn tour(&self, rng: &mut Rng, stride: usize, keys: usize) -> Option<Input> {
        let methods = self.constraints().signature.methods();
        let is_a_question = |at: &usize| *at > 0 && methods[*at].returns.is_some();
        let (questions, changes): (Vec<_>, Vec<_>) = (0..methods.len()).partition(is_a_question);
        let round = changes
            .into_iter()
            .flat_map(|change| [&[change], &questions[..]].concat())
            .map(|at| vec![(at, vec![Stream::Rising; methods[at].params.len()])]);
        let script = Script {
            phases: round.clone().chain(round).collect(),
            is_roomy: true,
            stride,
            seed: rng.bits(),
        };
        self.played(&script, keys * script.phases.len())
    }

    /// The value of `variable` that stands at `rank` in rising order. `like` is one of its values.
    fn ranked(&self, variable: usize, like: &Value, rank: usize) -> Value {
        const MOST_LETTERS: i128 = 26;
        let (domain, mut value) = (self.domain(variable), like.clone());
        if let Value::Int(_) = like {
            let first = domain.run(1, 1).first().copied().unwrap_or(1);
            let wanted = first + rank as i128;
            return Value::Int(domain.run(wanted, 1).first().copied().unwrap_or(wanted));
        }
        // Anything else counts up in its own cells, as digits do.
        let (digits, mut rest) = (domain.run(0, MOST_LETTERS), rank);
        cells::map(&mut value, &mut |old| {
            let digit = digits.get(rest % digits.len().max(1));
            rest /= digits.len().max(1);
            digit.copied().unwrap_or(old)
        });
        value
    }

    /// An ordinary input's first call, and the largest value that it gives each variable.
    fn model(&self, rng: &mut Rng) -> Option<(Value, Vec<Value>)> {
        let constraints = self.constraints();
        let (_, mut model) = self.sampler.sample(rng, MODEL_SIZE, Form::Any)?;
        let mut likes = vec![Value::Null; constraints.variables.len()];
        for (variable, like) in likes.iter_mut().enumerate() {
            cells::each_argument(constraints, &mut model, variable, |argument| {
                if argument.size() > like.size() {
                    *like = argument.clone();
                }
            });
        }
        Some((model[1].items().first()?.clone(), likes))
    }

    /// `script`, played for about `calls` calls. Those that the constraints rule out are left out.
    pub fn played(&self, script: &Script, calls: usize) -> Option<Input> {
        let (constraints, mut rng) = (self.constraints(), Rng::new(script.seed));
        let (mut constructor, likes) = self.model(&mut rng)?;
        for (variable, argument) in constructor.items_mut().iter_mut().enumerate() {
            if script.is_roomy && argument.as_int().is_some() {
                *argument = self.ranked(variable, argument, calls / 2);
            }
        }
        let signature = &constraints.signature;
        let mut names = vec![Value::text(&signature.entry().name)];
        let (mut all_arguments, mut history) = (vec![constructor], constraints.history());
        let (length, mut newest) = (calls / script.phases.len(), 0);
        for phase in &script.phases {
            for (turn, (method, streams)) in phase.iter().cycle().take(length).enumerate() {
                let method: &Function = &signature.methods()[*method];
                let step = turn / phase.len();
                let mut arguments = Vec::new();
                for (param, stream) in method.params.iter().zip(streams) {
                    let rank = match *stream {
                        Stream::Hot(rank) => rank,
                        Stream::Rising => {
                            newest = newest.max(step);
                            step
                        }
                        Stream::Falling => (length - 1) / phase.len() - step,
                        Stream::Newest => newest,
                        Stream::Among(few) => rng.below(few),
                    };
                    let variable = constraints.variable_of(param);
                    arguments.push(self.ranked(
                        variable,
                        &likes[variable],
                        rank.saturating_mul(script.stride),
                    ));
                }
                history.adapt(method, &mut arguments, 1, 1);
                if self.admits(method, &arguments, &all_arguments[0])
                    && history.objection(method, &arguments).is_none()
                {
                    history.record(method, &arguments);
                    names.push(Value::text(&method.name));
                    all_arguments.push(Value::List(arguments));
                }
            }
        }
        self.made_valid(vec![Value::List(names), Value::List(all_arguments)])
    }

    /// Whether the rules about a single call allow this one.
    fn admits(&self, method: &Function, arguments: &[Value], constructor: &Value) -> bool {
        let constraints = self.constraints();
        let mut values = vec![Value::Null; constraints.variables.len()];
        values[..constructor.items().len()].clone_from_slice(constructor.items());
        for (param, argument) in method.params.iter().zip(arguments) {
            values[constraints.variable_of(param)] = argument.clone();
        }
        constraints.allows_call(&values)
    }

    /// `history`, and then `count` calls of a method that takes nothing, such as a random draw. A
    /// checker can then tell whether the history has left the draws fair.
    pub fn then_many_draws(&self, rng: &mut Rng, history: &[Value], count: usize) -> Option<Input> {
        let methods = self.constraints().signature.methods().iter();
        let draws =
            Vec::from_iter(methods.filter(|it| it.params.is_empty() && it.returns.is_some()));
        let name = Value::text(&draws.get(rng.below(draws.len()))?.name);
        let longer = |(list, call): (&Value, Value)| {
            Value::List([list.items().to_vec(), vec![call; count]].concat())
        };
        let calls = history.iter().zip([name, Value::List(Vec::new())]);
        self.made_valid(calls.map(longer).collect())
    }
}
