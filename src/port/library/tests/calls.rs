//! Writes a Java program that makes each call in the folder `calls`, with every choice of edge values.

use std::fmt::Write;

/// A line is an expression, or statements. It can use the variables of `variables.txt`.
const CALLS: [&str; 6] = [
    include_str!("calls/collections.txt"),
    include_str!("calls/dates.txt"),
    include_str!("calls/input_output.txt"),
    include_str!("calls/numbers.txt"),
    include_str!("calls/streams.txt"),
    include_str!("calls/text.txt"),
];

const START: &str = r#"
import java.io.*; import java.math.*; import java.nio.file.*; import java.text.DecimalFormat; import java.time.*; import java.time.format.*;
import java.time.temporal.*; import java.util.*; import java.util.concurrent.*; import java.util.function.*;
import java.util.random.*; import java.util.regex.*; import java.util.stream.*;
import java.awt.Color; import java.awt.Dimension; import java.awt.Point; import java.awt.geom.Point2D;
import java.util.concurrent.atomic.*;

enum Suit { A, B }

record Pair(int number, String text) {}

class Ones implements Iterator<Integer> {
    public boolean hasNext() { return true; }
    public Integer next() { return 1; }
}

public class Calls {
    /** An odd choice is the one before it again, with the message of its exception. */
    public static String outcome(int call, int choice) {
        try {
            return make(call, choice / 2).replace("\n", "\\n").replace("\r", "\\r");
        } catch (Exception error) {
            String message = choice % 2 == 0 ? "" : " " + error.getMessage();
            return error.getClass().getSimpleName() + message.replace("\n", "\\n").replace("\r", "\\r");
        }
    }
"#;

struct Variable {
    name: &'static str,
    ty: &'static str,
    /// The code that makes it, if it is a collection.
    empty: Option<&'static str>,
    values: Vec<&'static str>,
}

pub struct Call {
    pub code: &'static str,
    variables: Vec<Variable>,
}

fn lines(text: &'static str) -> impl Iterator<Item = &'static str> {
    text.lines().filter(|line| !line.starts_with('#'))
}

fn variables() -> impl Iterator<Item = Variable> {
    lines(include_str!("calls/variables.txt")).flat_map(|line| {
        let (names, rest) = line.split_once(" |").unwrap();
        let (ty, values) = rest.split_once(" |").unwrap();
        let (ty, empty) = ty
            .split_once("<-")
            .map_or((ty, None), |(ty, empty)| (ty, Some(empty)));
        names.split(' ').map(move |name| Variable {
            name,
            ty,
            empty,
            values: values.split(" ;").collect(),
        })
    })
}

pub fn calls() -> Vec<Call> {
    let call = |code: &'static str| {
        let outside_strings = code.split('"').step_by(2).collect::<Vec<_>>().join(" ");
        let words: Vec<&str> = outside_strings
            .split(|letter: char| !letter.is_alphanumeric() && letter != '.')
            .collect();
        let is_used = |variable: &Variable| {
            words
                .iter()
                .any(|word| word.split('.').next() == Some(variable.name))
        };
        Call {
            code,
            variables: variables().filter(is_used).collect(),
        }
    };
    CALLS.into_iter().flat_map(lines).map(call).collect()
}

impl Call {
    /// How many outcomes it has.
    pub fn choices(&self) -> usize {
        2 * self
            .variables
            .iter()
            .map(|variable| variable.values.len())
            .product::<usize>()
    }

    /// The values of its variables in this `choice`.
    pub fn values(&self, choice: usize) -> String {
        let mut rest = choice / 2;
        let value = |Variable { name, values, .. }: &Variable| {
            let value = values[rest % values.len()];
            rest /= values.len();
            format!("{name} ={value}")
        };
        self.variables
            .iter()
            .map(value)
            .collect::<Vec<_>>()
            .join("; ")
    }

    fn method(&self, number: usize) -> String {
        let (mut body, mut contents) = (String::new(), String::new());
        for Variable {
            name,
            ty,
            empty,
            values,
        } in &self.variables
        {
            let value = format!("{name}Values(choice % {})", values.len());
            body += &match empty {
                None => format!("{ty} {name} = {value};"),
                Some(empty) if ty.contains("Map") => format!(
                    "{ty} {name} = {empty}; for (int each : {value}) {name}.put(each, 2 * each);"
                ),
                Some(empty) => {
                    format!("{ty} {name} = {empty}; for (var each : {value}) {name}.add(each);")
                }
            };
            writeln!(body, " choice /= {};", values.len()).unwrap();
            if empty.is_some() || ty.contains("StringBuilder") {
                write!(contents, r#" + " " + {name}"#).unwrap();
            }
        }
        let end = match self.code {
            code if code.contains("return ") => code.to_owned(),
            code if code.ends_with(';') => format!(r#"{code} return ""{contents};"#),
            code => format!(r#"String result = "" + ({code}); return result{contents};"#),
        };
        format!("static String call{number}(int choice) throws Exception {{\n{body}{end}\n}}\n")
    }
}

/// The class `Calls`.
pub fn java(calls: &[Call]) -> String {
    let mut text = START.to_owned();
    for Variable {
        name,
        ty,
        empty,
        values,
    } in variables()
    {
        let ty = match empty {
            Some(_) if ty.contains("String") => "String[]",
            Some(_) => "int[]",
            None => ty,
        };
        let case = |(number, value)| match empty {
            Some(_) => format!("case {number}: return new {ty} {{{value}}};"),
            None => format!("case {number}: return {value};"),
        };
        let cases = values
            .into_iter()
            .enumerate()
            .map(case)
            .collect::<Vec<_>>()
            .join(" ")
            .replacen("case 0", "default", 1);
        writeln!(
            text,
            "static {ty} {name}Values(int choice) {{ switch (choice) {{ {cases} }} }}"
        )
        .unwrap();
    }
    let cases = (0..calls.len())
        .map(|number| format!("case {number}: return call{number}(choice);"))
        .collect::<Vec<_>>()
        .join("\n");
    writeln!(text, "static String make(int call, int choice) throws Exception {{ switch (call) {{ {cases} default: return \"\"; }} }}").unwrap();
    text.extend(
        calls
            .iter()
            .enumerate()
            .map(|(number, call)| call.method(number)),
    );
    text + "}\n"
}
