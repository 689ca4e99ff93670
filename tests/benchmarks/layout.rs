//! How good the layout is, on twenty real views. Everything is measured in the SVG.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use penguin_impact::uml::{self, Format, Members, Source, View};

use crate::measure::Report;
use crate::support::sources::published;
use crate::support::{penguin, run as run_command};

type Point = (i32, i32);

#[derive(Default)]
struct Figures {
    crossings: usize,
    length: usize,
    area: f64,
    empty_shares: Vec<f64>,
}

pub fn run(report: &mut Report) {
    let mut figures = Figures::default();
    for (project, view) in views() {
        let mut command = penguin(&["uml", "--format", "svg"]);
        command.arg(project).args(view.split_whitespace());
        figures.add(&run_command(&mut command, "").success());
    }
    let empty = figures.empty_shares.iter().sum::<f64>() / figures.empty_shares.len() as f64;
    report.under(
        "twenty views, crossings",
        figures.crossings as f64,
        "",
        320.0,
    );
    report.under(
        "twenty views, length of arrows",
        figures.length as f64 / 1e3,
        "thousand px",
        410.0,
    );
    report.under("twenty views, area", figures.area / 1e6, "million px", 75.0);
    report.under(
        "twenty views, the mean empty share",
        100.0 * empty,
        "%",
        72.0,
    );

    for (name, version) in [
        ("sqlparser", "0.64.0"),
        ("rayon", "1.12.0"),
        ("bevy_ecs", "0.20.1"),
    ] {
        let side = longest_side_of_a_focus(&published(name, version));
        report.under(
            &format!("{name}, the longest side of any type's focus"),
            side,
            "px",
            4001.0,
        );
    }
}

fn views() -> Vec<(PathBuf, &'static str)> {
    let own = PathBuf::from(env!("CARGO_MANIFEST_DIR"));
    let regex = published("regex-syntax", "0.8.12");
    let clap = published("clap_builder", "4.6.10");
    let rayon = published("rayon", "1.12.0");
    let sql = published("sqlparser", "0.64.0");
    let of_crates = [
        (&own, "--module penguin --stubs none"),
        (&own, "--module league::rules --members none --stubs none"),
        (&own, "--module dungeon::model --members none --stubs none"),
        (&own, "--module reality::model --members none --stubs none"),
        (&own, "--module frogger::rules --stubs none"),
        (&regex, "--module hir --stubs none"),
        (&regex, "--module ast --members none --stubs none"),
        (&clap, "--module parser --stubs outgoing"),
        (&clap, "--module builder --members none --stubs none"),
        (&clap, "--module error"),
        (&rayon, "--module iter::plumbing --stubs none"),
        (&rayon, "--module slice --members none --stubs outgoing"),
        (&sql, "--module dialect --members none --stubs none"),
        (&sql, "--module ast::query --members none --stubs none"),
        (&sql, "--module tokenizer"),
    ];
    let of_java = ["canteen", "football", "laundry", "parking", "spreadsheet"];
    let of_java = of_java.map(|name| (own.join("tests/java/courseworks").join(name), ""));
    of_crates
        .map(|(path, view)| (path.clone(), view))
        .into_iter()
        .chain(of_java)
        .collect()
}

impl Figures {
    fn add(&mut self, svg: &str) {
        let document = roxmltree::Document::parse(svg).unwrap();
        let (mut covered, mut stretches) = (0, BTreeSet::new());
        for group in document.descendants().filter(|it| it.has_tag_name("g")) {
            let shapes = |name| group.children().filter(move |it| it.has_tag_name(name));
            if group.has_attribute("id") {
                let corners = points(shapes("polygon").next_back().unwrap());
                covered += (corners[2].0 - corners[0].0) * (corners[2].1 - corners[0].1);
            } else if let Some(line) = shapes("polyline").next() {
                stretches.extend(
                    points(line)
                        .windows(2)
                        .map(|it| (it[0].min(it[1]), it[0].max(it[1]))),
                );
            }
        }
        // A trunk that several arrows share is counted only once.
        let (level, upright): (Vec<_>, Vec<_>) =
            stretches.into_iter().partition(|(a, b)| a.1 == b.1);
        let across = level
            .iter()
            .flat_map(|&(a, b)| (a.0..b.0).map(move |x| (x, a.1)));
        let down = upright
            .iter()
            .flat_map(|&(a, b)| (a.1..b.1).map(move |y| (a.0, y)));
        self.length += across.into_iter().collect::<BTreeSet<_>>().len()
            + down.into_iter().collect::<BTreeSet<_>>().len();
        let pairs = level
            .iter()
            .flat_map(|a| upright.iter().map(move |b| (a, b)));
        let crossing = pairs.filter(|((left, right), (top, bottom))| {
            left.0 < top.0 && top.0 < right.0 && top.1 < left.1 && left.1 < bottom.1
        });
        self.crossings += crossing
            .map(|(a, b)| (b.0.0, a.0.1))
            .collect::<BTreeSet<_>>()
            .len();

        let side = |name| {
            document
                .root_element()
                .attribute(name)
                .unwrap()
                .parse::<f64>()
                .unwrap()
        };
        let area = side("width") * side("height");
        self.area += area;
        self.empty_shares.push(1.0 - f64::from(covered) / area);
    }
}

fn points(shape: roxmltree::Node<'_, '_>) -> Vec<Point> {
    let number = |text: &str| text.parse::<f64>().unwrap() as i32;
    let pairs = shape
        .attribute("points")
        .unwrap()
        .split(' ')
        .filter_map(|it| it.split_once(','));
    pairs.map(|(x, y)| (number(x), number(y))).collect()
}

/// The longest side, in pixels, of any PNG that has one type as its focus and lists no members.
fn longest_side_of_a_focus(folder: &Path) -> f64 {
    let model = Source::new(folder).read().unwrap().model;
    let side = |item: &uml::Type| {
        let mut view = View::default();
        (view.focus, view.members) = (vec![item.id.clone()], Members::None);
        let png = uml::render(&model, &view, Format::Png).unwrap().bytes;
        let reader = png::Decoder::new(std::io::Cursor::new(png))
            .read_info()
            .unwrap();
        reader.info().width.max(reader.info().height)
    };
    model.types.iter().map(side).max().unwrap().into()
}
