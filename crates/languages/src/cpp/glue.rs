//! The code that follows a C++ file, which decodes a request and calls the solution.

use floodmark_syntax::Outline;

use crate::arguments;
use crate::outline::find_function;
use floodmark_model::problem::Problem;
use floodmark_model::value::interface::Stage;
use floodmark_model::value::interface::{Call, Calls, Form, NodeClass, Reading};
use floodmark_model::value::{Function, Interface, Type};

/// Safe from a solution's macros, such as `#define int long long`.
fn spell(ty: &Type) -> String {
    match ty {
        Type::Array(element) => format!("std::vector<{}>", spell(element)),
        Type::Nullable(inner) => spell(inner),
        Type::I32 | Type::I64 | Type::U32 | Type::U64 | Type::F64 => format!("floodmark::{ty}"),
        Type::Bool | Type::Char => ty.to_string(),
        Type::Str => "std::string".to_owned(),
        Type::Linked | Type::Tree => format!("{ty}*"),
        Type::Nested => unreachable!("a nested list reaches a solution only as objects"),
    }
}

fn spell_form(form: &Form) -> String {
    match form {
        Form::Plain(ty) => spell(ty),
        Form::Node(_) => "Node*".to_owned(),
        Form::Objects(it) => it.spell(it.class.name(), |inner| format!("std::vector<{inner}>")),
    }
}

fn table_name(class: NodeClass) -> String {
    format!("fm_given_{}", class.name())
}

/// The text of a struct that reads its arguments, runs the solution, and writes the answer.
#[derive(Default)]
struct JobText {
    members: String,
    prepare: String,
    run: String,
    answer: String,
}

impl JobText {
    fn member(&mut self, ty: &str, name: &str) {
        self.members += &format!("{ty} {name}{{}};\n");
    }

    /// A member that the next element of the request is read into.
    fn read_member(&mut self, ty: &str, name: &str) {
        self.member(ty, name);
        self.prepare += &format!("fm_r.more(); floodmark::read(fm_r, {name});\n");
    }

    /// A job that begins by making and linking the request's nodes.
    fn with_tables(interface: &Interface) -> Self {
        let mut job = Self::default();
        for class in arguments::table_classes(interface) {
            let (name, table) = (class.name(), table_name(class));
            job.member(&format!("floodmark::Given<{name}>"), &table);
            job.prepare += &format!("fm_r.more(); {table}.make(fm_r);\n");
            for link in arguments::filled_links(class) {
                job.prepare += &format!("{table}.link(fm_r, &{name}::{link});\n");
            }
            job.prepare += "fm_r.more();\n";
        }
        job
    }

    /// Runs `call`, and keeps its result if it has one of type `ty`.
    fn run_call(&mut self, call: &str, ty: Option<String>) {
        let Some(ty) = ty else {
            self.run += &format!("{call};");
            return;
        };
        self.member(&ty, "fm_result");
        // A string would take a number by assignment, but not as a result.
        self.run += &format!("fm_result = [&]() -> {ty} {{ return {call}; }}();");
    }

    /// Statements that return the job, where `fm_r` is the request.
    fn finish(self) -> String {
        let Self {
            members,
            prepare,
            run,
            answer,
        } = self;
        format!(
            "struct FmJob : floodmark::Job {{\n{members}\
             void prepare(floodmark::i32 fm_stage, floodmark::Reader& fm_r) {{ {prepare} }}\n\
             void run(void*& fm_object) override {{ {run} }}\n\
             void answer(floodmark::Writer& fm_out) override {{ {answer} }}\n}};\n\
             FmJob* fm_job = new FmJob; fm_job->prepare(fm_stage, fm_r); return fm_job;"
        )
    }
}

/// A function as the file spells it, on an object of its own if it is a method.
fn callee(declared: &Outline, interface: &Interface, name: &str) -> String {
    match find_function(declared, name).map(|member| (member.owner, member.name)) {
        Some((None, name)) => name.to_owned(),
        Some((Some(owner), name)) => format!("floodmark::Fresh<{owner}>()->{name}"),
        None => format!("floodmark::Fresh<{}>()->{name}", interface.owner),
    }
}

fn one_call(interface: &Interface, call: &Call, declared: &Outline) -> String {
    let (function, mut job) = (interface.entry(), JobText::with_tables(interface));
    let params = function.params.iter().map(|(_, form)| spell_form(form));
    let extras = arguments::extra_types(call);
    let mut names = Vec::new();
    for (at, ty) in params.chain(extras.iter().map(spell)).enumerate() {
        names.push(format!("fm_a{at}"));
        job.read_member(&ty, &names[at]);
    }
    if let (Some(_), Some(hidden)) = (call.api, names.last()) {
        job.run += &format!("floodmark::hidden = {hidden}; ");
    }
    let given = names[..function.params.len()].join(", ");
    let subject = arguments::subject(call).map_or("", |at| &names[at]);
    let callee = callee(declared, interface, &function.name);
    let returns = function.returns.as_ref().map(spell_form);
    job.run_call(&format!("{callee}({given})"), returns.clone());
    let write = |value: &str| format!("floodmark::write({value}, fm_out);");
    job.answer = match call.reading {
        Reading::Returned => write("fm_result"),
        Reading::InPlace(_) => write(subject),
        Reading::Prefix(_) => write(&format!("floodmark::prefix(fm_result, {subject})")),
        Reading::NodeValue => format!(
            "{}.write_own_value(fm_result, fm_out);",
            table_name(NodeClass::Tree)
        ),
        Reading::NodeValueIn(_) | Reading::IndexIn(_) | Reading::Nodes(_) | Reading::Copy(_) => {
            let class = returns.unwrap_or_default().replace('*', "");
            job.member(&format!("floodmark::Table<{class}>"), "fm_table");
            job.members += "const char* reply_word() const override { return \"nodes \"; }\n";
            "fm_table.answer(fm_result, fm_out);".to_owned()
        }
    };
    if call.reading.watched().is_some() {
        job.prepare += &format!("fm_table.remember({subject});");
    }
    job.finish()
}

fn round_trip(problem: &Problem, declared: &Outline) -> String {
    let interface = &problem.interface;
    let ty = spell(&problem.signature().entry().params[0].ty);
    let mut callees = [0, 1].map(|at| callee(declared, interface, &interface.functions[at].name));
    let mut codec = String::new();
    if let Some((object, _)) = callees[0].clone().split_once("->")
        && interface.keeps_a_table
    {
        codec = format!("auto fm_codec = {object};\n");
        callees = callees.map(|it| it.replace(object, "fm_codec"));
    }
    let [encode, decode] = callees;
    let (only_encode, only_decode) = (Stage::Encode as usize, Stage::Decode as usize);
    let JobText {
        members, prepare, ..
    } = JobText::with_tables(interface);
    JobText {
        members: format!("{members}bool fm_encodes, fm_decodes; {ty} fm_value{{}}; std::string fm_text;\n"),
        prepare: format!(
            "{prepare}fm_encodes = fm_stage != {only_decode}; fm_decodes = fm_stage != {only_encode};\n\
             fm_r.more();\n\
             if (fm_encodes) floodmark::read(fm_r, fm_value);\n\
             else floodmark::read_sealed(fm_r, fm_text);"
        ),
        run: format!(
            "{codec}if (fm_encodes) fm_text = {encode}(fm_value);\n\
             if (fm_decodes) fm_value = {decode}(fm_text);"
        ),
        answer: "if (fm_decodes) floodmark::write(fm_value, fm_out);\n\
                 else floodmark::write_sealed(fm_text, fm_out);"
            .to_owned(),
    }
    .finish()
}

fn iteration(interface: &Interface, declared: &Outline) -> String {
    let (mut job, mut names) = (JobText::default(), Vec::new());
    for (at, (_, form)) in interface.entry().params.iter().enumerate() {
        names.push(format!("fm_a{at}"));
        job.read_member(&spell_form(form), &names[at]);
    }
    let [step, test] = [1, 2].map(|at| {
        let name = interface.functions[at].name.as_str();
        find_function(declared, name).map_or(name, |it| it.name)
    });
    let item = interface.functions[1].returns.as_ref().map(spell_form);
    job.member(
        &format!("std::vector<{}>", item.unwrap_or_default()),
        "fm_result",
    );
    job.run = format!(
        "{} fm_it({}); while (fm_it.{test}() && fm_result.size() < floodmark::kMaxAnswerBytes / 2) \
         fm_result.push_back(fm_it.{step}());",
        interface.owner,
        names.join(", ")
    );
    job.answer = "floodmark::write(fm_result, fm_out);".to_owned();
    job.finish()
}

const WRITE_NULL: &str = "fm_out.put(\"null\");";

/// A job that reads a function's arguments from their own array, and the list of their names.
fn with_arguments(function: &Function) -> (JobText, String) {
    let (mut job, mut names) = (JobText::default(), Vec::new());
    for (at, param) in function.params.iter().enumerate() {
        names.push(format!("fm_a{at}"));
        job.read_member(&spell(&param.ty), &names[at]);
    }
    job.prepare += "fm_r.more();";
    (job, names.join(", "))
}

fn construction(constructor: &Function) -> String {
    let (class, (mut job, given)) = (&constructor.name, with_arguments(constructor));
    job.member(&format!("{class}*"), "fm_made");
    job.members += "~FmJob() override { delete fm_made; }\n";
    job.run = format!("fm_object = fm_made = new {class}({given});");
    job.answer = WRITE_NULL.to_owned();
    job.finish()
}

fn method_call(class: &str, method: &Function, declared: &Outline) -> String {
    let (name, (mut job, given)) = (&method.name, with_arguments(method));
    let spelt = find_function(declared, name).map_or(name.as_str(), |it| it.name);
    let call = format!("static_cast<{class}*>(fm_object)->{spelt}({given})");
    job.run_call(&call, method.returns.as_ref().map(spell));
    job.answer = match method.returns {
        Some(_) => "floodmark::write(fm_result, fm_out);".to_owned(),
        None => WRITE_NULL.to_owned(),
    };
    let job = job.finish();
    format!("if (floodmark::is_named(fm_name, \"{name}\")) {{\n{job}\n}}\n")
}

fn sequence(problem: &Problem, declared: &Outline) -> String {
    let signature = problem.signature();
    // The tables are needed only while the calls are prepared, so here they are local variables.
    let JobText {
        members, prepare, ..
    } = JobText::with_tables(&problem.interface);
    let constructor = signature.entry();
    let methods = signature.methods().iter();
    let arms = methods.map(|method| method_call(&constructor.name, method, declared));
    let (first, arms) = (construction(constructor), arms.collect::<String>());
    let opening = "floodmark::Reader& fm_r) -> floodmark::Job* { floodmark::i32 fm_stage = 0;";
    format!(
        "{members}{prepare}return floodmark::session(fm_r,\n[]({opening}\n{first} }},\n\
         [](floodmark::Text fm_name, {opening}\n{arms}return nullptr; }});"
    )
}

pub fn main(problem: &Problem, declared: &Outline) -> String {
    let body = match &problem.interface.calls {
        Calls::One(call) => one_call(&problem.interface, call, declared),
        Calls::Sequence => sequence(problem, declared),
        Calls::Iteration => iteration(&problem.interface, declared),
        Calls::RoundTrip => round_trip(problem, declared),
    };
    format!(
        "floodmark::Job* fm_prepare(floodmark::i32 fm_stage, floodmark::Reader& fm_r) {{\n\
         {body}\n}}\n\
         floodmark::i32 main() {{ return floodmark::serve(fm_prepare, floodmark::flush_prints); }}\n"
    )
}
