//! Writing text to a stream that the program chooses.

/// A `PrintStream` or a stream under one. Its clones are the same stream.
#[derive(Clone)]
pub struct Output(std::rc::Rc<Destination>);

impl PartialEq for Output {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Output {
    pub fn in_memory() -> Self {
        Self(Destination::Memory(Default::default()).into())
    }

    pub fn onto(other: Self) -> Self {
        Self(Destination::Other(other).into())
    }

    /// Does `work` with `System.out` and `System.err`.
    fn with_standard<T>(work: impl FnOnce(&mut [Self; 2]) -> T) -> T {
        thread_local! {
            static STANDARD: std::cell::RefCell<[Output; 2]> =
                [Destination::Console, Destination::ErrorConsole].map(|to| Output(to.into())).into();
        }
        STANDARD.with_borrow_mut(work)
    }

    pub fn standard() -> Self {
        Self::with_standard(|[out, _]| out.clone())
    }

    pub fn standard_error() -> Self {
        Self::with_standard(|[_, error]| error.clone())
    }

    pub fn make_standard(self) {
        Self::with_standard(|[out, _]| *out = self);
    }

    pub fn make_standard_error(self) {
        Self::with_standard(|[_, error]| *error = self);
    }

    pub fn print(&self, text: &str) {
        match &*self.0 {
            Destination::Console => print!("{text}"),
            Destination::ErrorConsole => eprint!("{text}"),
            Destination::Memory(kept) => kept.borrow_mut().push_str(text),
            Destination::Other(other) => other.print(text),
        }
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&self, text: std::fmt::Arguments<'_>) {
        self.print(&text.to_string());
    }

    pub fn println(&self, text: &str) {
        self.print(&format!("{text}\n"));
    }

    /// All that was printed to a stream in memory.
    pub fn text(&self) -> String {
        match &*self.0 {
            Destination::Memory(kept) => kept.borrow().clone(),
            _ => todo!("Java shows the address of this stream"),
        }
    }

    pub fn reset(&self) {
        if let Destination::Memory(kept) = &*self.0 {
            kept.take();
        }
    }
}

enum Destination {
    Console,
    ErrorConsole,
    Memory(std::cell::RefCell<String>),
    Other(Output),
}
