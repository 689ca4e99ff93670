//! Writing text to a stream that the program chooses.

/// A stream or a writer. Its clones are the same stream.
#[derive(Clone)]
pub struct Output(pub(super) std::rc::Rc<dyn Destination>);

impl PartialEq for Output {
    fn eq(&self, other: &Self) -> bool {
        std::rc::Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Output {
    pub fn in_memory() -> Self {
        Self(std::rc::Rc::new(Memory::default()))
    }

    pub fn string_writer() -> Self {
        Self(std::rc::Rc::new(Memory {
            is_writer: true,
            ..Memory::default()
        }))
    }

    pub fn onto(other: Self) -> Self {
        Self(std::rc::Rc::new(Onto(other)))
    }

    pub fn buffered(target: Self) -> Self {
        Self(std::rc::Rc::new(Buffer {
            target,
            waiting: Some(String::new()).into(),
        }))
    }

    /// A `PrintWriter` has a buffer of its own only if it prints to a stream of bytes.
    pub fn print_writer(target: Self) -> Self {
        if target.0.is_writer() {
            Self::onto(target)
        } else {
            Self::buffered(target)
        }
    }

    /// Does `work` with `System.out` and `System.err`.
    fn with_standard<T>(work: impl FnOnce(&mut [Self; 2]) -> T) -> T {
        thread_local! {
            static STANDARD: std::cell::RefCell<[Output; 2]> =
                [false, true].map(|is_error| {
                    Output(std::rc::Rc::new(Console { is_error, is_closed: false.into() }))
                }).into();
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
        self.0.print(text);
    }

    /// What `write!` and `writeln!` call.
    pub fn write_fmt(&self, text: std::fmt::Arguments<'_>) {
        self.print(&text.to_string());
    }

    pub fn println(&self, text: &str) {
        self.print(&format!("{text}\n"));
    }

    pub fn flush(&self) {
        self.0.flush();
    }

    pub fn close(&self) {
        self.0.close();
    }

    /// All that was printed to a stream in memory.
    pub fn text(&self) -> String {
        let memory = self
            .memory()
            .unwrap_or_else(|| todo!("Java shows the address of this stream"));
        memory.text.borrow().clone()
    }

    pub fn reset(&self) {
        if let Some(memory) = self.memory() {
            memory.text.take();
        }
    }

    fn memory(&self) -> Option<&Memory> {
        (&*self.0 as &dyn std::any::Any).downcast_ref()
    }
}

/// Where the text of an `Output` goes.
pub trait Destination: std::any::Any {
    fn print(&self, text: &str);

    fn flush(&self) {}

    fn close(&self) {}

    /// Whether it is a `Writer` in Java, and not a stream of bytes.
    fn is_writer(&self) -> bool {
        false
    }
}

struct Console {
    is_error: bool,
    is_closed: std::cell::Cell<bool>,
}

impl Destination for Console {
    fn print(&self, text: &str) {
        match (self.is_closed.get(), self.is_error) {
            (true, _) => {}
            (false, false) => print!("{text}"),
            (false, true) => eprint!("{text}"),
        }
    }

    fn close(&self) {
        self.is_closed.set(true);
    }
}

#[derive(Default)]
struct Memory {
    text: std::cell::RefCell<String>,
    is_writer: bool,
}

impl Destination for Memory {
    fn print(&self, text: &str) {
        self.text.borrow_mut().push_str(text);
    }

    fn is_writer(&self) -> bool {
        self.is_writer
    }
}

struct Onto(Output);

impl Destination for Onto {
    fn print(&self, text: &str) {
        self.0.print(text);
    }

    fn flush(&self) {
        self.0.0.flush();
    }

    fn close(&self) {
        self.0.0.close();
    }

    fn is_writer(&self) -> bool {
        self.0.0.is_writer()
    }
}

struct Buffer {
    target: Output,
    /// It is `None` once the writer is closed.
    waiting: std::cell::RefCell<Option<String>>,
}

impl Destination for Buffer {
    fn print(&self, text: &str) {
        const SIZE: usize = 8192;
        let mut waiting = self.waiting.borrow_mut();
        let Some(waiting) = waiting.as_mut() else {
            todo!("this writer is closed, and what Java does then depends on its class");
        };
        waiting.push_str(text);
        while waiting.len() > SIZE {
            let full: String = waiting.drain(..waiting.floor_char_boundary(SIZE)).collect();
            self.target.print(&full);
        }
    }

    fn flush(&self) {
        if let Some(waiting) = self
            .waiting
            .borrow_mut()
            .as_mut()
            .filter(|text| !text.is_empty())
        {
            self.target.print(&std::mem::take(waiting));
        }
        self.target.0.flush();
    }

    fn close(&self) {
        self.flush();
        self.waiting.take();
        self.target.0.close();
    }

    fn is_writer(&self) -> bool {
        true
    }
}
