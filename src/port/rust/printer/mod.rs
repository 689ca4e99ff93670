//! From the tree to text. Only the printer knows about parentheses, escapes and imports.

mod expressions;
mod formats;
mod imports;
mod items;
mod precedence;
mod statements;
#[cfg(test)]
mod tests;
mod types;

use super::{Item, ModuleId};
use crate::port::ir::Origin;
use crate::support::printable::printable;
pub use imports::{Aliases, Imports, Name};

/// The text of a module, without its `use` lines.
#[derive(Default)]
pub struct PrintedModule {
    pub text: String,
    pub imports: Imports,
    /// In the order of the text.
    pub marks: Vec<Mark>,
    /// In the order of the text.
    pub sections: Vec<Section>,
    /// The names of the structs, the enums and the traits that it declares.
    pub types: Vec<String>,
    /// Whether it has braces around a single value.
    pub has_braced_value: bool,
}

/// Whole lines of the text, up to the next section.
#[derive(Debug, Clone, Copy)]
pub struct Section {
    pub start: usize,
    /// What the lines are. The closing brace of a trait or an impl has no position.
    pub position: Option<Position>,
}

/// The position of an item in its module, and perhaps of a member in that item.
pub type Position = (usize, Option<usize>);

/// Says what the text came from, from one byte up to the next mark.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mark {
    pub start: usize,
    /// The position of the item in its module.
    pub item: usize,
    /// The position of the member in that item.
    pub member: Option<usize>,
    pub origin: Option<Origin>,
}

/// Prints the `items` of a module. An item or a member that is in `left_out` becomes a comment.
pub fn print(module: ModuleId, items: &[Item], left_out: &[Item]) -> PrintedModule {
    print_with(Aliases::new(), module, items, left_out)
}

pub fn print_with(
    aliases: Aliases,
    module: ModuleId,
    items: &[Item],
    left_out: &[Item],
) -> PrintedModule {
    let mut printer = Printer {
        module: Some(module),
        left_out,
        ..Printer::default()
    };
    printer.output.imports.aliases = aliases;
    for (position, item) in items.iter().enumerate() {
        printer.place = Mark {
            item: position,
            ..Mark::default()
        };
        printer.write_if(position > 0, "\n");
        printer.start_section(Some((position, None)));
        printer.item_or_comment(item);
        printer.write("\n");
    }
    printer.output
}

/// The first line of an item's code, such as `pub struct Bag`.
pub fn headline(item: &Item) -> String {
    let mut printer = Printer {
        skips_members: true,
        ..Printer::default()
    };
    printer.declaration(item);
    let first = printer.output.text.lines().next().unwrap_or_default();
    first.trim_end_matches(" {").to_owned()
}

#[derive(Default)]
struct Printer<'a> {
    module: Option<ModuleId>,
    left_out: &'a [Item],
    output: PrintedModule,
    /// What is being printed.
    place: Mark,
    /// Whether only the head of a trait or an impl is wanted.
    skips_members: bool,
    /// How many braces are open.
    depth: usize,
    /// The variables that the function has declared so far.
    variables: Vec<String>,
}

impl Printer<'_> {
    fn write(&mut self, text: &str) {
        self.output.text.push_str(text);
    }

    fn write_if(&mut self, is_wanted: bool, text: &str) {
        if is_wanted {
            self.write(text);
        }
    }

    fn new_line(&mut self) {
        self.write("\n");
        for _ in 0..self.depth {
            self.write("    ");
        }
    }

    /// Prints each of `parts`, with `separator` between them.
    fn separated<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        separator: &str,
        mut print: impl FnMut(&mut Self, T),
    ) {
        for (position, part) in parts.into_iter().enumerate() {
            self.write_if(position > 0, separator);
            print(self, part);
        }
    }

    /// Prints braces, with each of `parts` on a line of its own between them.
    fn braced<T>(
        &mut self,
        parts: impl IntoIterator<Item = T>,
        mut print: impl FnMut(&mut Self, T),
    ) {
        self.write("{");
        let start = self.output.text.len();
        self.depth += 1;
        for part in parts {
            self.new_line();
            print(self, part);
        }
        self.depth -= 1;
        if self.output.text.len() > start {
            self.new_line();
        }
        self.write("}");
    }

    /// Prints `text` as lines that start with `slashes`. It does not end the last line.
    fn comment(&mut self, slashes: &str, text: &str) {
        for (position, line) in text.lines().enumerate() {
            if position > 0 {
                self.new_line();
            }
            let line = printable(&line.replace('\t', "    "));
            self.write(format!("{slashes} {line}").trim_end());
        }
    }

    /// Starts a section with the line that is being printed.
    fn start_section(&mut self, position: Option<Position>) {
        let start = self.output.text.rfind('\n').map_or(0, |end| end + 1);
        self.output.sections.push(Section { start, position });
    }

    /// Does `work`, and marks what it prints as coming from `origin`, if that is known.
    fn marked(&mut self, origin: Option<Origin>, work: impl FnOnce(&mut Self)) {
        let outer = self.place.origin;
        self.mark(origin.or(outer));
        work(self);
        self.mark(outer);
    }

    fn mark(&mut self, origin: Option<Origin>) {
        self.place.start = self.output.text.len();
        self.place.origin = origin;
        self.output.marks.push(self.place);
    }
}
