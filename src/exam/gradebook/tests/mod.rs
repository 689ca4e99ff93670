//! From the paths of a class to its marks, with no compiler: an answer is just a number, which says
//! how many of the two tests it passes.

mod canvas;
mod moodle;
mod owners;
mod settling;
mod sheets;

use std::fs::{self, File};
use std::io::Write;
use std::path::{MAIN_SEPARATOR, Path};

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Adjustments, Course, Roster, Warnings};
use crate::exam::assignment::Assignment;
use crate::exam::grade::{Grade, Verdict};
use crate::exam::report::{Format, Report};
use crate::exam::submission::{Search, Submission};
use crate::exam::tests::assignment;

const ROSTER: &str = "id,name\n6501,Al Ant\n6502,Bo Bee\n6503,Cy Cat\n";
const DAILY: &str = "[late]\ndeadline = 2026-03-02 23:59:00\npercent = 10\nper = 'day'";

/// One run of the grader, on a lab of two tests that are worth 5 points each.
#[derive(Clone, Copy, Default)]
struct Run<'a> {
    /// Files such as `al.zip=2`, separated by `; `. A zip has its answer in `src/lib.rs`.
    class: &'a str,
    roster: &'a [u8],
    /// The rows of the adjustments, without their header.
    adjust: &'a str,
    settings: &'a str,
}

impl<'a> Run<'a> {
    fn new(class: &'a str, roster: &'a str) -> Self {
        Self {
            class,
            roster: roster.as_bytes(),
            ..Self::default()
        }
    }

    /// Each row's id and mark, in order, or else the error. An undecided row has `?`, and an
    /// attempt that does not count has `-`.
    fn marks(self) -> String {
        self.with_grades(|_, _, grades, _| {
            let row = |grade: &Grade| match grade.mark() {
                Some(mark) => format!("{} {mark}", grade.id),
                None if grade.is_undecided() => format!("{} ?", grade.id),
                None => format!("{} -", grade.id),
            };
            Ok(grades.iter().map(row).collect::<Vec<_>>().join(", "))
        })
    }

    /// Each doubt, on a line of its own.
    fn doubts(self) -> String {
        self.with_grades(|_, _, grades, _| {
            let lines = |grade: &Grade| -> String {
                let doubts = grade.record.doubts.iter();
                doubts
                    .map(|doubt| format!("{}: {doubt}\n", grade.label()))
                    .collect()
            };
            Ok(grades.iter().map(lines).collect())
        })
    }

    /// The report and the warnings, or else the error.
    fn report(self, format: Format) -> String {
        self.with_grades(|lab, course, grades, mut warnings| {
            let report = Report::new(format, "Lab", &lab.rubric, course.roster.as_ref(), None)?;
            let mut output = Vec::new();
            warnings.extend(report.write(&mut output, grades)?);
            Ok(output
                .escape_ascii()
                .to_string()
                .replace("\\n", "\n")
                .replace("\\\"", "\"")
                + &warnings.join("\n"))
        })
    }

    fn with_grades(
        self,
        show: impl Fn(&Assignment, &Course, &[Grade], Warnings) -> anyhow::Result<String>,
    ) -> String {
        let settings = format!("{}\n[tests]\n'it::one' = 5\n'it::two' = 5", self.settings);
        let (lab, folder) = (assignment(&settings, &[]).unwrap(), TempDir::new().unwrap());
        let path = |name: &str| folder.path().join(name);
        for file in self.class.split("; ") {
            let (name, passed) = file.rsplit_once('=').unwrap_or((file, ""));
            write_answer(&path("c").join(name), passed);
        }
        fs::write(path("roster.csv"), self.roster).unwrap();
        fs::write(
            path("adjust.csv"),
            format!("id,item,value,reason\n{}", self.adjust),
        )
        .unwrap();

        let attempt = || {
            let roster = (!self.roster.is_empty()).then(|| Roster::read(&path("roster.csv"), None));
            let mut course = Course {
                roster: roster.transpose()?,
                adjustments: Adjustments::read(&path("adjust.csv"), &lab.rubric, None)?,
                is_in_part: false,
            };
            let search = Search {
                canvas_users: course
                    .roster
                    .iter()
                    .flat_map(Roster::canvas_users)
                    .collect(),
                ..Search::new(&lab.shape)
            };
            let class = search.find(&[path("c")])?.submissions;
            if let Some(roster) = &mut course.roster {
                roster.choose_ids(class.iter().map(|work| &work.clues))?;
            }
            let mut grades = class.into_iter().map(|work| graded(work, &lab)).collect();
            let warnings = course.record(&lab, &mut grades)?;
            show(&lab, &course, &grades, warnings)
        };
        let text = attempt().unwrap_or_else(|error| format!("{error:#}"));
        let root = path("").display().to_string();
        text.replace(&root, "")
            .replace(&root.replace(MAIN_SEPARATOR, "/"), "")
    }
}

fn write_answer(path: &Path, passed: &str) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut file = File::create(path).unwrap();
    if path.extension().is_some_and(|extension| extension == "zip") {
        let mut zip = ZipWriter::new(file);
        let name = if passed.is_empty() {
            "report.pdf"
        } else {
            "src/lib.rs"
        };
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(passed.as_bytes()).unwrap();
        zip.finish().unwrap();
    } else {
        file.write_all(passed.as_bytes()).unwrap();
    }
}

fn graded(work: Submission, lab: &Assignment) -> Grade {
    let mut grade = Grade::blank(work.id, work.origin, &lab.rubric);
    grade.clues = work.clues;
    match work.files {
        Ok(files) => {
            let passed: usize = files.sources().next().unwrap().1.parse().unwrap();
            for (at, outcome) in grade.outcomes.iter_mut().take(2).enumerate() {
                outcome.verdict = if at < passed {
                    Verdict::Passed
                } else {
                    Verdict::Failed("no".to_owned())
                };
            }
        }
        Err(problem) => grade.problem = Some(problem),
    }
    grade
}

/// Checks the marks of each class, with one roster.
#[track_caller]
fn check_marks(roster: &str, cases: &[(&str, &str)]) {
    for (class, expected) in cases {
        assert_eq!(Run::new(class, roster).marks(), *expected, "{class}");
    }
}
