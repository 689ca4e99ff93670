//! Reading text.

use super::exceptions::unknown_message;

/// A `Scanner` or a reader. Its clones read on from the same place.
#[derive(Clone)]
pub struct Input {
    unread: std::rc::Rc<std::cell::RefCell<String>>,
    /// Where more text comes from, if it has not all been given at the start.
    source: Option<std::rc::Rc<ReadLine>>,
    /// What separates the words, if that is not white space.
    pub delimiter: std::rc::Rc<std::cell::RefCell<Option<Box<FindDelimiter>>>>,
    is_closed: std::rc::Rc<std::cell::Cell<bool>>,
}

impl Input {
    pub fn of(text: &str) -> Self {
        Self {
            unread: std::rc::Rc::new(text.to_owned().into()),
            source: None,
            delimiter: Default::default(),
            is_closed: Default::default(),
        }
    }

    pub(super) fn from_lines(read_line: impl Fn(&mut String) -> usize + 'static) -> Self {
        Self {
            source: Some(std::rc::Rc::new(read_line)),
            ..Self::of("")
        }
    }

    fn console() -> Self {
        Self::from_lines(|line| {
            // A prompt with no end of line must be seen before the wait.
            std::io::Write::flush(&mut std::io::stdout()).ok();
            std::io::stdin().read_line(line).unwrap_or(0)
        })
    }

    fn with_standard<T>(work: impl FnOnce(&mut Self) -> T) -> T {
        thread_local! {
            static STANDARD: std::cell::RefCell<Input> = Input::console().into();
        }
        STANDARD.with_borrow_mut(work)
    }

    /// `System.in`. As in Java, each reader keeps what it has taken: a line from the keyboard, or else
    /// as much as fits into a `Scanner`.
    pub fn standard() -> Self {
        let shared = Self::with_standard(|input| input.clone());
        let is_closed = shared.is_closed.clone();
        let reader = Self::from_lines(move |taken| {
            let mut text = shared.unread(|text| !text.is_empty());
            let end = text.floor_char_boundary(1024);
            taken.extend(text.drain(..end));
            end
        });
        Self {
            is_closed,
            ..reader
        }
    }

    /// `System.setIn`
    pub fn make_standard(self) {
        Self::with_standard(|input| *input = self);
    }

    /// The unread text, after lines were added until it `is_enough` or the input ended.
    fn unread(&self, is_enough: impl Fn(&str) -> bool) -> std::cell::RefMut<'_, String> {
        if self.is_closed.get() {
            todo!("this input is closed, and what Java does then depends on the reader");
        }
        let mut unread = self.unread.borrow_mut();
        if let Some(read_line) = &self.source {
            while !is_enough(&unread) && read_line(&mut unread) > 0 {}
        }
        unread
    }

    pub fn close(&self) {
        self.is_closed.set(true);
    }

    pub fn rest(&self) -> String {
        std::mem::take(&mut self.unread(|_| false))
    }

    pub fn has_line(&self) -> bool {
        !self.unread(|text| !text.is_empty()).is_empty()
    }

    pub fn read_line(&self) -> Option<String> {
        let mut text = self.unread(|text| text.contains('\n'));
        let end = match text.find(['\r', '\n']) {
            Some(at) if text[at..].starts_with("\r\n") => at + 2,
            Some(at) => at + 1,
            None => text.len(),
        };
        let line: String = text.drain(..end).collect();
        (end > 0).then(|| line.trim_end_matches(['\r', '\n']).to_owned())
    }

    pub fn next_line(&self) -> String {
        self.read_line()
            .expect("NoSuchElementException: No line found")
    }

    /// A space that does not allow a break is part of a word.
    fn is_space(letter: char) -> bool {
        letter.is_whitespace() && !matches!(letter, '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}')
    }

    /// Where the first word of `text` is. Only one delimiter is skipped, so a word may be empty.
    fn first_word(&self, text: &str) -> std::ops::Range<usize> {
        let Some(find) = &*self.delimiter.borrow() else {
            let start = text.len() - text.trim_start_matches(Self::is_space).len();
            let length = text[start..].find(Self::is_space);
            return start..length.map_or(text.len(), |length| start + length);
        };
        let start = find(text, 0)
            .filter(|found| found.start == 0)
            .map_or(0, |found| found.end);
        start..find(text, start).map_or(text.len(), |found| found.start)
    }

    pub fn peek_word(&self) -> Option<String> {
        let text = self.unread(|text| self.first_word(text).end < text.len());
        let word = self.first_word(&text);
        (word.start < text.len()).then(|| text[word].to_owned())
    }

    pub fn next_word(&self) -> String {
        let word = self.peek_word().expect("NoSuchElementException");
        self.unread
            .replace_with(|text| text[self.first_word(text).end..].to_owned());
        word
    }

    pub fn peek_number<T: std::str::FromStr>(&self) -> Option<T> {
        let word = self.peek_word()?;
        let unsigned = word.trim_start_matches(['+', '-']);
        if unsigned.starts_with(char::is_alphabetic) && !matches!(unsigned, "NaN" | "Infinity") {
            return None;
        }
        // Java reads `1,000` as a thousand.
        let whole = unsigned.split('.').next()?;
        let (first, groups) = whole.split_once(',').unwrap_or_default();
        let is_grouped = (1..=3).contains(&first.len())
            && !first.starts_with('0')
            && groups.split(',').all(|group| group.len() == 3);
        if is_grouped {
            word.replace(',', "")
        } else {
            word
        }
        .parse()
        .ok()
    }

    /// A word that is no number stays unread, but the space before it does not.
    pub fn next_number<T: std::str::FromStr>(&self) -> T {
        self.peek_word().expect("NoSuchElementException");
        let (number, is_whole) = (self.peek_number(), self.peek_number::<i128>().is_some());
        let Some(number) = number else {
            self.unread
                .replace_with(|text| text[self.first_word(text).start..].to_owned());
            if is_whole {
                panic!(
                    "InputMismatchException: {}",
                    unknown_message("the number is too large")
                );
            }
            panic!("InputMismatchException");
        };
        self.next_word();
        number
    }
}

/// Adds a line or more to a text, and returns how many bytes it has added.
type ReadLine = dyn Fn(&mut String) -> usize;

/// Finds the first delimiter in a text, from a position on.
pub type FindDelimiter = dyn Fn(&str, usize) -> Option<std::ops::Range<usize>>;

/// The time since 1970.
pub fn clock() -> std::time::Duration {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default()
}
