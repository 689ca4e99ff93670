//! Java's regular expressions, on the crate fancy-regex. The crate regex cannot look ahead or behind.

pub fn regex(pattern: &str) -> fancy_regex::Regex {
    fancy_regex::Regex::new(&in_rust_syntax(pattern))
        .unwrap_or_else(|error| todo!("fancy-regex refuses the pattern {pattern}: {error}"))
}

/// Java's `\d`, `\s` and `\w` accept only ASCII, and its `.` and `$` know more ends of a line.
fn in_rust_syntax(pattern: &str) -> String {
    let (mut rust, mut open_classes) = (String::new(), 0);
    let mut rest = pattern.chars();
    while let Some(next) = rest.next() {
        match next {
            _ if is_read_differently(next, rest.as_str(), open_classes > 0) => {
                todo!(
                    "Java refuses the pattern {pattern}, or reads it in another way than fancy-regex"
                )
            }
            '\\' => rust += &escape_in_rust_syntax(&mut rest),
            '.' if open_classes == 0 => rust += r"[^\n\r\x{85}\x{2028}\x{2029}]",
            '$' if open_classes == 0 => {
                rust += r"(?=(?:\r\n|(?<!\r)\n|[\r\x{85}\x{2028}\x{2029}])?\z)"
            }
            '~' => rust += r"\x7E",
            '(' if open_classes == 0 && has_flag(rest.as_str(), pattern) => {
                todo!("a flag in the pattern {pattern} has another meaning in fancy-regex")
            }
            _ => {
                open_classes += i32::from(next == '[') - i32::from(next == ']' && open_classes > 0);
                rust.push(next);
            }
        }
    }
    rust
}

fn is_read_differently(next: char, rest: &str, is_in_class: bool) -> bool {
    let is_a_count = |counts: &str| {
        let (least, most) = counts.split_once(',').unwrap_or((counts, ""));
        least.parse::<u32>().is_ok() && (most.is_empty() || most.parse::<u32>().is_ok())
    };
    match (next, is_in_class) {
        ('-', true) => rest.starts_with('-'),
        ('\\', true) => rest.starts_with('b'),
        ('[', _) => rest.starts_with("&&") || rest.starts_with(':') && is_in_class,
        ('{', false) => !rest
            .split_once('}')
            .is_some_and(|(counts, _)| is_a_count(counts)),
        _ => false,
    }
}

/// Whether `group` sets a flag that is not ported. Only `i` is, and Java applies it only to ASCII.
fn has_flag(group: &str, pattern: &str) -> bool {
    let mut flags = group
        .strip_prefix('?')
        .unwrap_or_default()
        .chars()
        .take_while(|&flag| flag.is_alphabetic() || flag == '-');
    flags.any(|flag| flag != 'i' || !pattern.is_ascii())
}

/// Reads what follows a backslash.
fn escape_in_rust_syntax(rest: &mut std::str::Chars<'_>) -> String {
    let letter = rest.next().expect("a pattern cannot end in a backslash");
    let negation = if letter.is_uppercase() { "^" } else { "" };
    let mut read_until = |end: &str| {
        let (inside, after) = rest.as_str().split_once(end).unwrap_or((rest.as_str(), ""));
        *rest = after.chars();
        inside
    };
    match letter {
        'd' | 'D' => format!("[[:{negation}digit:]]"),
        's' | 'S' => format!("[[:{negation}space:]]"),
        'w' | 'W' => format!("[[:{negation}word:]]"),
        'p' | 'P' => match read_until("}").trim_start_matches('{') {
            name @ ("Alnum" | "Alpha" | "ASCII" | "Blank" | "Cntrl" | "Digit" | "Graph"
            | "Lower" | "Print" | "Punct" | "Space" | "Upper" | "XDigit") => {
                format!("[[:{negation}{}:]]", name.to_lowercase())
            }
            name => format!(r"\{letter}{{{name}}}"),
        },
        'Q' => fancy_regex::escape(read_until(r"\E")).into_owned(),

        'A' | 'B' | 'b' | 'f' | 'k' | 'n' | 'r' | 't' | 'u' | 'x' | 'z' | '1'..='9' => {
            format!(r"\{letter}")
        }
        _ if letter.is_ascii_alphanumeric() => {
            todo!(r"`\{letter}` has another meaning in fancy-regex")
        }
        _ => format!(r"\x{{{:X}}}", u32::from(letter)),
    }
}

/// `Scanner.useDelimiter`
pub fn use_delimiter(input: &Input, pattern: &str) -> Input {
    let delimiter = regex(pattern);
    let find = move |text: &str, from| {
        let found = delimiter.find_from_pos(text, from).ok()??.range();
        if found.is_empty() {
            todo!("this delimiter matches an empty text");
        }
        Some(found)
    };
    input.delimiter.replace(Some(Box::new(find)));
    input.clone()
}

/// Whether the whole of `text` matches.
pub fn matches(text: &str, pattern: &str) -> bool {
    find_from(&regex(&format!(r"\A(?:{pattern})\z")), text, 0).is_some()
}

/// With a `limit` of 0, Java drops the empty strings at the end.
pub fn split_by_pattern(text: &str, pattern: &str, limit: i32) -> Vec<String> {
    let most = if limit > 0 {
        limit as usize - 1
    } else {
        usize::MAX
    };
    let separators = find_all(text, pattern)
        .into_iter()
        .map(|groups| whole_match(&groups));
    let (mut parts, mut start) = (Vec::new(), 0);
    for separator in separators.filter(|found| found.end > 0).take(most) {
        parts.push(text[start..separator.start].to_owned());
        start = separator.end;
    }
    parts.push(text[start..].to_owned());
    while limit == 0 && start > 0 && parts.last().is_some_and(String::is_empty) {
        parts.pop();
    }
    parts
}

pub fn replace_all(text: &str, pattern: &str, replacement: &str) -> String {
    replace_matches(text, &find_all(text, pattern), replacement)
}

pub fn replace_first(text: &str, pattern: &str, replacement: &str) -> String {
    replace_matches(
        text,
        find_from(&regex(pattern), text, 0).as_slice(),
        replacement,
    )
}

fn replace_matches(text: &str, found: &[Groups], replacement: &str) -> String {
    let mut result = text.to_owned();
    for groups in found.iter().rev() {
        let (mut expanded, mut rest) = (String::new(), replacement.chars().peekable());
        while let Some(next) = rest.next() {
            match (next, rest.peek().and_then(|digit| digit.to_digit(10))) {
                ('$', Some(group)) if (group as usize) < groups.len() && groups.len() <= 10 => {
                    expanded += groups[group as usize]
                        .clone()
                        .map_or("", |range| &text[range]);
                    rest.next();
                }
                ('\\', _) if rest.peek().is_some() => expanded.extend(rest.next()),
                ('$' | '\\', _) => {
                    todo!("the replacement {replacement} names no group from 0 to 9")
                }
                _ => expanded.push(next),
            }
        }
        result.replace_range(whole_match(groups), &expanded);
    }
    result
}

/// The bytes that each group has matched. The first group is the whole match.
type Groups = Vec<Option<std::ops::Range<usize>>>;

fn whole_match(groups: &Groups) -> std::ops::Range<usize> {
    groups[0].clone().unwrap_or_default()
}

fn find_from(regex: &fancy_regex::Regex, text: &str, start: usize) -> Option<Groups> {
    let found = regex
        .captures_from_pos(text, start)
        .unwrap_or_else(|error| todo!("fancy-regex gives up: {error}"))?;
    let groups: Groups = found.iter().map(|group| Some(group?.range())).collect();
    let whole = whole_match(&groups);
    if whole.is_empty() && text[whole.end..].starts_with(|letter: char| letter.len_utf16() > 1) {
        todo!("Java goes on to search between the two halves of a character");
    }
    Some(groups)
}

/// Unlike `find_iter`, Java also finds an empty match right after another match.
fn find_all(text: &str, pattern: &str) -> Vec<Groups> {
    let (regex, mut found, mut start) = (regex(pattern), Vec::new(), 0);
    while let Some(groups) = find_from(&regex, text, start) {
        let whole = whole_match(&groups);
        found.push(groups);
        start = match text[whole.end..].chars().next() {
            _ if !whole.is_empty() => whole.end,
            Some(skipped) => whole.end + skipped.len_utf8(),
            None => break,
        };
    }
    found
}

#[derive(Debug, Clone)]
pub struct Pattern(String);

impl Pattern {
    pub fn compile(pattern: &str) -> Self {
        // A bad pattern must fail here, as it does in Java.
        regex(pattern);
        Self(pattern.to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn matcher(&self, text: &str) -> Matcher {
        Matcher {
            pattern: self.0.clone(),
            text: text.to_owned(),
            search: Default::default(),
        }
    }
}

/// A search through a text. Its clones are the same search.
#[derive(Clone)]
pub struct Matcher {
    pattern: String,
    text: String,
    search: std::rc::Rc<std::cell::RefCell<Search>>,
}

impl Matcher {
    pub fn matches(&self) -> bool {
        let whole = regex(&format!(r"\A(?:{})\z", self.pattern));
        self.note(find_from(&whole, &self.text, 0))
    }

    pub fn find(&self) -> bool {
        let start = self.search.borrow().next_start;
        let start = (start..=self.text.len()).find(|&at| self.text.is_char_boundary(at));
        self.note(start.and_then(|start| find_from(&regex(&self.pattern), &self.text, start)))
    }

    fn note(&self, found: Option<Groups>) -> bool {
        let mut search = self.search.borrow_mut();
        if let Some(whole) = found.as_ref().map(whole_match) {
            search.next_start = whole.end + usize::from(whole.is_empty());
        }
        search.found = found;
        search.found.is_some()
    }

    /// Where the last match starts or ends, in Java's units.
    pub fn position(&self, is_end: bool) -> i32 {
        let search = self.search.borrow();
        let groups = search
            .found
            .as_ref()
            .unwrap_or_else(|| todo!("Java throws an exception, because nothing was found"));
        let found = whole_match(groups);
        length(&self.text[..if is_end { found.end } else { found.start }])
    }

    pub fn replace_all(&self, replacement: &str) -> String {
        replace_all(&self.text, &self.pattern, replacement)
    }

    pub fn group(&self, number: usize) -> Option<String> {
        let search = self.search.borrow();
        let range = search.found.as_ref().and_then(|groups| groups.get(number));
        let range = range.unwrap_or_else(|| {
            todo!("Java throws an exception, because group {number} was not found")
        });
        Some(self.text[range.clone()?].to_owned())
    }
}

#[derive(Default)]
struct Search {
    found: Option<Groups>,
    next_start: usize,
}
