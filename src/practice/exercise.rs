//! One exercise, read from the single file that holds its task, its solution and its wrong answers.
//!
//! The file is Rust, with these marks at the start of a line:
//!
//! | Mark | Meaning |
//! |---|---|
//! | `//@ about TEXT` | One sentence for the lists of exercises. |
//! | `//@ hint TEXT` | A line of the hint. |
//! | `//@ fails TEXT` | A part of what the learner sees at first. rustc's errors start with `error`. |
//! | `//@ start` | Opens a gap. The next lines are what the learner gets. |
//! | `//@ answer` | The next lines fill the gap in the solution. |
//! | `//@ wrong TEXT` | The next lines are a tempting way to fill it, which must fail with this text. |
//! | `//@ end` | Closes the gap. |

use super::course::{CHAPTERS, Chapter};

#[derive(Debug)]
pub struct Exercise {
    pub name: &'static str,
    pub chapter: &'static Chapter,
    pub about: &'static str,
    pub hint: String,
    pub start: Attempt,
    pub solution: String,
    /// Each is the solution with one gap filled wrongly.
    pub wrong_answers: Vec<Attempt>,
}

/// A program that must fail.
#[derive(Debug, Default)]
pub struct Attempt {
    pub code: String,
    /// A part of the message that it must fail with.
    pub complaint: &'static str,
}

/// Where a line of code is.
#[derive(Clone, Copy)]
enum Place {
    Shared,
    Start,
    Answer,
    /// In the wrong answer that was opened last.
    Wrong,
}

impl Exercise {
    /// The whole course, in order.
    pub fn all() -> Vec<Self> {
        let mut exercises = Vec::new();
        for chapter in &CHAPTERS {
            for (name, file) in chapter.files {
                exercises.push(Self::parse(name, chapter, file));
            }
        }
        exercises
    }

    /// # Panics
    ///
    /// At a mark that does not exist. The files are ours, and the tests read all of them.
    pub fn parse(name: &'static str, chapter: &'static Chapter, file: &'static str) -> Self {
        let mut exercise = Self {
            name,
            chapter,
            about: "",
            hint: String::new(),
            start: Attempt::default(),
            solution: String::new(),
            wrong_answers: Vec::new(),
        };
        let mut place = Place::Shared;
        let mut before_gap = String::new();
        for line in file.lines() {
            let Some(mark) = line.strip_prefix("//@ ") else {
                exercise.add_line(line, place);
                continue;
            };
            match mark.split_once(' ').unwrap_or((mark, "")) {
                ("about", text) => exercise.about = text,
                ("hint", text) => exercise.hint += &format!("{text}\n"),
                ("fails", text) => exercise.start.complaint = text,
                ("start", _) => {
                    place = Place::Start;
                    before_gap.clone_from(&exercise.solution);
                }
                ("answer", _) => place = Place::Answer,
                ("wrong", complaint) => {
                    place = Place::Wrong;
                    let code = before_gap.clone();
                    exercise.wrong_answers.push(Attempt { code, complaint });
                }
                ("end", _) => place = Place::Shared,
                _ => panic!("{name} has the unknown mark `{line}`"),
            }
        }
        exercise
    }

    /// Its path inside `exercises`, and inside `solutions`.
    pub fn path(&self) -> String {
        format!("{}/{}.rs", self.chapter.folder, self.name)
    }

    fn add_line(&mut self, line: &str, place: Place) {
        let (start, solution) = (&mut self.start.code, &mut self.solution);
        // A gap's answer comes before its wrong answers, so all of these are from earlier gaps.
        let wrong = self.wrong_answers.iter_mut().map(|answer| &mut answer.code);
        let programs: Vec<&mut String> = match place {
            Place::Shared => wrong.chain([start, solution]).collect(),
            Place::Start => vec![start],
            Place::Answer => wrong.chain([solution]).collect(),
            Place::Wrong => wrong.rev().take(1).collect(),
        };
        for program in programs {
            program.push_str(line);
            program.push('\n');
        }
    }
}
