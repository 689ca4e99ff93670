//! Rust as a tree, and the one printer that turns it into text.
//!
//! The tree has no node for raw text, for parentheses or for a `use`. The printer works out the last
//! two. Each item and each statement knows the line of Java that it came from.

mod build;
mod expressions;
mod items;
mod paths;
mod patterns;
pub mod printer;
mod shapes;
mod statements;
pub mod template;
mod types;
mod walk;
mod walk_mut;

pub use build::*;
pub use expressions::*;
pub use items::*;
pub use paths::{Path, Root, Segment};
pub use patterns::Pattern;
pub use statements::{Block, Let, Stmt, StmtKind};
pub use types::{Access, Bound, Type};
pub use walk_mut::{Node, Replacement};
