//! The exam's routine: hand out a [`starter`], [`pack`] the answer, and grade what is handed in.
//!
//! Grading is a pipeline. [`submission`] finds each student's files, the [`grader`] turns them
//! into a [`grade`] by the [`rubric`], and [`report`] writes the grades out.

pub mod diagram;
pub mod grade;
pub mod grader;
mod handout;
pub mod pack;
pub mod report;
pub mod rubric;
pub mod starter;
pub mod submission;
mod temporary;
#[cfg(test)]
mod tests;
mod tokens;
