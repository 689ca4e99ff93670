//! From the text of one file to its outline.

mod attributes;
mod blocks;
pub mod cfg;
mod extras;
mod imports;
mod items;

mod members;

mod old_syntax;
pub mod parse;
mod print;
pub mod skim;
mod strip;
mod type_expr;
