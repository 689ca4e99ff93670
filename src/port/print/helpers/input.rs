//! Reading standard input.

/// A `Scanner` of `System.in`.
#[derive(Clone, Copy)]
pub struct Scanner;

impl Scanner {
    /// Reads lines until the unread text `is_enough` or the input ends, and then does `work`.
    fn with_unread<T>(is_enough: fn(&str) -> bool, work: impl FnOnce(&mut String) -> T) -> T {
        thread_local!(static UNREAD: std::cell::RefCell<String> = Default::default());
        // A prompt with no end of line must be seen before the wait.
        std::io::Write::flush(&mut std::io::stdout()).ok();
        UNREAD.with_borrow_mut(|unread| {
            while !is_enough(unread)
                && std::io::stdin()
                    .read_line(unread)
                    .is_ok_and(|bytes| bytes > 0)
            {}
            work(unread)
        })
    }

    pub fn has_line(self) -> bool {
        Self::with_unread(|text| !text.is_empty(), |text| !text.is_empty())
    }

    pub fn next_line(self) -> String {
        assert!(self.has_line(), "NoSuchElementException: No line found");
        Self::with_unread(
            |_| true,
            |text| {
                let end = text.find('\n').map_or(text.len(), |at| at + 1);
                String::from_iter(text.drain(..end))
                    .trim_end_matches(['\r', '\n'])
                    .to_owned()
            },
        )
    }

    pub fn peek_word(self) -> Option<String> {
        Self::with_unread(
            |text| !text.trim().is_empty(),
            |text| text.split_whitespace().next().map(str::to_owned),
        )
    }

    pub fn next_word(self) -> String {
        let word = self.peek_word().expect("NoSuchElementException");
        Self::with_unread(
            |_| true,
            |text| *text = text.trim_start()[word.len()..].to_owned(),
        );
        word
    }

    pub fn peek_number<T: std::str::FromStr>(self) -> Option<T> {
        self.peek_word()?.parse().ok()
    }

    /// A word that is no number stays unread.
    pub fn next_number<T: std::str::FromStr>(self) -> T {
        self.peek_word().expect("NoSuchElementException");
        let number = self.peek_number().expect("InputMismatchException");
        self.next_word();
        number
    }
}
