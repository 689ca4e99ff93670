//! From the text of one file to its outline.

mod attributes;
mod blocks;
pub mod cfg;
mod extras;
mod imports;
mod items;
pub mod lexer;
mod members;
pub mod nesting;
mod old_syntax;
pub mod parse;
mod print;
pub mod skim;
mod strip;
mod type_expr;
