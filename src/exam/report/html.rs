//! One page about a whole class. It needs no network and has no script.

use std::fs;
use std::io::{self, Write};

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use super::{Reader, mean, tallies};
use crate::exam::grade::{Grade, Status};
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
    rates: Vec<Rate<'a>>,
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
    let (rates, (count, mean)) = (rates.filter(|it| it.tried > 0).collect(), mean(grades));
    let bands = bands(rubric, grades);
    Page {
        title,
        rubric,
        grades,
        count,
        mean,
        bands,
        rates,
    }
    .write_into(output)
}

fn bands(rubric: &Rubric, grades: &[Grade]) -> Vec<Band> {
    let least = |band| Points::whole(band).scaled(Points::whole(BANDS), rubric.scale.best);
    let mut bands = Vec::from_iter((0..BANDS).map(|band| Band {
        least: least(band),
        count: 0,
        percent: 0,
    }));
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
    let bytes = fs::read(grade.picture.as_ref()?).ok()?;
    let media_type = PictureFormat::of(&bytes)?.media_type();
    Some(format!(
        "data:{media_type};base64,{}",
        STANDARD.encode(bytes)
    ))
}
