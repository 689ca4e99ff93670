//! A course's routine: set an [`assignment`], hand out its [`starter`], [`pack`] an answer, and
//! grade what is handed in.
//!
//! Grading is a pipeline. [`submission`] finds each student's files, the [`grader`] turns them
//! into a [`grade`] by the [`rubric`], the [`gradebook`] applies the roster and the course's rules,
//! and [`report`] writes the grades out.

mod account;
pub mod assignment;
pub mod built_in;
pub mod check;
pub mod diagram;
pub mod file_names;
pub mod foreign;
pub mod grade;
pub mod gradebook;
pub mod grader;
pub mod mutants;
mod nearest;
mod outline;
pub mod pack;
mod picture_format;
pub mod points;
pub mod report;
pub mod rubric;
pub mod starter;
pub mod submission;
mod syntax;
mod temporary;
#[cfg(test)]
mod tests;
mod time;
mod tokens;
mod tree;
pub mod unpack;
