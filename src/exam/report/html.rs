//! One page about a whole class. It needs no network and has no script.

use std::cmp::Reverse;
use std::fs;
use std::io::{self, Write};

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Reader, SHORT_LIST, mean, tallies};
use crate::exam::grade::{Grade, Status, Verdict};
use crate::exam::gradebook::copies;
use crate::exam::picture_format::PictureFormat;
use crate::exam::points::Points;
use crate::exam::rubric::{Line, Rubric};

/// How many bars show the spread of the marks.
const BANDS: u64 = 10;

#[derive(Template)]
#[template(path = "class.html")]
struct Page<'a> {
    title: &'a str,
    rubric: &'a Rubric,
    grades: &'a [Grade],
    count: usize,
    mean: f64,
    bands: Vec<Band>,
    /// The test that was failed most is the first.
    rates: Vec<Rate<'a>>,
    attention: Attention,
}

/// The indices of the grades that need a look.
struct Attention {
    undecided: Vec<usize>,
    copies: Vec<Vec<usize>>,
    not_compiled: Vec<usize>,
    /// The work that was not graded for another reason, such as a broken zip.
    not_graded: Vec<usize>,
    untouched: Vec<usize>,
}

/// The marks from `least` up to the next band's.
struct Band {
    least: Points,
    count: usize,
    /// The height of its bar, as a percentage of the tallest bar.
    percent: usize,
}

struct Rate<'a> {
    line: &'a Line,
    passed: usize,
    tried: usize,
}

pub fn write(
    output: &mut impl Write,
    title: &str,
    rubric: &Rubric,
    grades: &[Grade],
) -> io::Result<()> {
    let lines = rubric.lines.iter().zip(tallies(rubric, grades));
    let rates = lines.map(|(line, (failed, tried))| Rate {
        line,
        passed: tried - failed,
        tried,
    });
    let mut rates: Vec<Rate<'_>> = rates.filter(|rate| rate.tried > 0).collect();
    rates.sort_by_key(|rate| Reverse(rate.tried - rate.passed));
    let (count, mean) = mean(grades);
    let bands = bands(rubric, grades);
    Page {
        title,
        rubric,
        grades,
        count,
        mean,
        bands,
        rates,
        attention: Attention::of(grades),
    }
    .write_into(output)
}

impl Page<'_> {
    fn failed_most(&self) -> Vec<&Rate<'_>> {
        let failed = self.rates.iter().filter(|rate| rate.passed < rate.tried);
        failed.take(SHORT_LIST).collect()
    }
}

impl Attention {
    fn of(grades: &[Grade]) -> Self {
        let those = |is_wanted: fn(&Grade) -> bool| {
            (0..grades.len())
                .filter(|&at| is_wanted(&grades[at]))
                .collect()
        };
        Self {
            undecided: those(Grade::is_undecided),
            copies: copies(grades),
            not_compiled: those(|grade| {
                grade.status() == Status::CompileError && !grade.is_untouched()
            }),
            not_graded: those(|grade| {
                grade.counts() && grade.problem.is_some() && grade.status() != Status::CompileError
            }),
            untouched: those(Grade::is_untouched),
        }
    }

    fn is_empty(&self) -> bool {
        let lists = [
            &self.undecided,
            &self.not_compiled,
            &self.not_graded,
            &self.untouched,
        ];
        self.copies.is_empty() && lists.iter().all(|list| list.is_empty())
    }
}

/// The names of the tests that did not run, because they or the answer did not compile.
fn not_run(grade: &Grade) -> Vec<&str> {
    let outcomes = grade
        .outcomes
        .iter()
        .filter(|outcome| matches!(outcome.verdict, Verdict::NotRun | Verdict::Unfit(_)));
    outcomes.map(|outcome| outcome.line.name.as_str()).collect()
}

/// The diff of `grade` in runs of lines of one kind, each with the HTML element that shows it.
fn changes(grade: &Grade) -> Vec<(&'static str, String)> {
    let element = |line: &str| match line.chars().next() {
        Some('+') => "ins",
        Some('-') => "del",
        Some('#') => "b",
        _ => "span",
    };
    let lines: Vec<&str> = grade.exhibit.changes.split_inclusive('\n').collect();
    let runs = lines.chunk_by(|one, next| element(one) == element(next));
    runs.map(|run| (element(run[0]), run.concat())).collect()
}

fn bands(rubric: &Rubric, grades: &[Grade]) -> Vec<Band> {
    let least = |band| Points::whole(band).scaled(Points::whole(BANDS), rubric.scale.best);
    let mut bands: Vec<_> = (0..BANDS)
        .map(|band| Band {
            least: least(band),
            count: 0,
            percent: 0,
        })
        .collect();
    for mark in grades
        .iter()
        .filter(|grade| grade.counts())
        .filter_map(Grade::mark)
    {
        if let Some(band) = bands.iter_mut().rfind(|band| band.least <= mark) {
            band.count += 1;
        }
    }
    let tallest = bands.iter().map(|band| band.count).fold(1, usize::max);
    for band in &mut bands {
        band.percent = 100 * band.count / tallest;
    }
    bands
}

/// The student's diagram as a `data:` URL. The file is read only when its row is written, so that
/// only one picture is in memory at a time.
fn picture(grade: &Grade) -> Option<String> {
    let bytes = fs::read(grade.exhibit.picture.as_ref()?).ok()?;
    let media_type = PictureFormat::of(&bytes)?.media_type();
    Some(format!(
        "data:{media_type};base64,{}",
        STANDARD.encode(bytes)
    ))
}
