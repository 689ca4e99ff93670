//! `String.format`, for a format that is not known until the program runs.

use super::numbers::{fixed, pad_number, show_double};

pub enum Argument {
    Text(String),
    Integer(i64),
    Floating(f64),
}

pub fn format(mut format: &str, arguments: impl IntoIterator<Item = Argument>) -> String {
    let (mut text, mut arguments) = (String::new(), arguments.into_iter());
    while let Some((before, after)) = format.split_once('%') {
        let rest =
            after.trim_start_matches(|flag: char| flag.is_ascii_digit() || "-.".contains(flag));
        let (flags, conversion) = (&after[..after.len() - rest.len()], rest.chars().next());
        text += before;
        match conversion {
            Some('%') => text.push('%'),
            Some('n') => text.push('\n'),
            _ => text += &formatted(flags, conversion, arguments.next()),
        }
        format = &rest[1..];
    }
    text + format
}

fn formatted(flags: &str, conversion: Option<char>, argument: Option<Argument>) -> String {
    let (width, places) = flags.split_once('.').unwrap_or((flags, ""));
    let text = match (conversion, argument, places.parse().ok()) {
        (Some('s'), Some(Argument::Text(text)), None) if width != "0" => text,
        (Some('S'), Some(Argument::Text(text)), None) if width != "0" => text.to_uppercase(),
        (Some('c'), Some(Argument::Text(text)), None) if text.chars().count() == 1 => text,
        (Some('s' | 'd'), Some(Argument::Integer(number)), None) => number.to_string(),
        (Some('s'), Some(Argument::Floating(number)), None) => show_double(number),
        (Some('f'), Some(Argument::Floating(number)), places) => fixed(number, places.unwrap_or(6)),
        _ => todo!("this format is not ported, or Java refuses it"),
    };
    // Java counts two units for some characters, and Rust one.
    let wide = text.encode_utf16().count() - text.chars().count();
    let length = width
        .trim_start_matches('-')
        .parse()
        .unwrap_or(0_usize)
        .saturating_sub(wide);
    match width.chars().next() {
        Some('-') => format!("{text:<length$}"),
        Some('0') => pad_number(&text, false, length),
        _ => format!("{text:>length$}"),
    }
}
