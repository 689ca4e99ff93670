use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use super::assignment::Assignment;
use super::built_in::penguin_impact;
use super::grade::{printable, printable_name};
use super::points::Points;
use super::time::Moment;
use super::tree::{Tree, is_below};

pub static EXAM: LazyLock<Assignment> = LazyLock::new(|| penguin_impact().unwrap());

/// An assignment with these `files`, and with these `settings` added to the required ones.
pub fn assignment(settings: &str, files: &[(&str, &str)]) -> anyhow::Result<Assignment> {
    let settings = format!("version = 1\ntitle = 'Lab'\nzip_name = '{{id}}_lab.zip'\n{settings}");
    let defaults = [
        ("assignment.toml", settings.as_str()),
        ("Cargo.toml", "[package]\nname = 'lab'"),
        ("src/lib.rs", "pub fn double(n: i32) -> i32 { n * 2 }"),
        ("tests/it.rs", "#[test] fn one() {} #[test] fn two() {}"),
    ];
    Assignment::new(
        defaults.iter().chain(files).copied().collect::<Tree>(),
        None,
    )
}

#[test]
fn the_points_are_the_exams() {
    let lines = &EXAM.rubric.lines;
    let groups = lines.chunk_by(|a, b| a.group_and_name().0 == b.group_and_name().0);
    let sums = groups.map(|lines| lines.iter().map(|it| it.points).sum::<Points>());
    assert!(sums.eq([12, 10, 14, 2].map(Points::whole)));

    let mark = |points| EXAM.rubric.scale.mark(Points::whole(points)).as_f64();
    assert_eq!([0, 19, 37, 38].map(mark), [0.0, 2.5, 4.87, 5.0]);
}

#[test]
fn every_file_of_the_hierarchy_and_the_rubric_is_embedded() {
    for folder in ["src/penguin", "tests/rubric"] {
        let embedded = EXAM.files.paths().filter(|path| is_below(path, folder));
        let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
        let on_disk = entries.map(|it| format!("{folder}/{}", it.unwrap().file_name().display()));
        let on_disk: BTreeSet<_> = on_disk.filter(|path| path.ends_with(".rs")).collect();
        assert_eq!(
            embedded.map(str::to_owned).collect::<BTreeSet<_>>(),
            on_disk
        );
    }
}

#[test]
fn points_are_exact_and_refuse_what_is_ambiguous() {
    let points = |text: &str| text.parse::<Points>().ok();
    assert_eq!(
        [points("0.1").unwrap(), points("0,2").unwrap()]
            .into_iter()
            .sum::<Points>()
            .to_string(),
        "0.3"
    );
    for bad in ["1,000", "1.000", "0.125", "-1", "NaN", "", "1e9"] {
        assert_eq!(points(bad), None, "{bad}");
    }
}

#[test]
fn a_time_is_read_as_each_platform_writes_it() {
    let time = |text| Moment::parse(text).map(|it| it.to_string());
    for text in [
        "2026-03-02 21:05",
        "2026/03/02 21:05:00",
        "2026-03-02T21:05:00",
        "2026-03-02-21-05-00",
        "Monday, 2 March 2026, 9:05 PM",
        "Monday, March 2, 2026, 9:05\u{202f}PM",
        "2 Mar 2026 21:05",
        "Mon 02-Mar-2026 9:05pm",
        "2026-03-02 09:05:00 PM",
    ] {
        assert_eq!(time(text).as_deref(), Some("2026-03-02 21:05"), "{text}");
    }
    assert_eq!(time("2026-03-02 9:05").unwrap(), "2026-03-02 09:05");
    assert_eq!(time("2026-03-02").unwrap(), "2026-03-02 23:59");
    assert_eq!(time("2026-03-03 12:30 AM").unwrap(), "2026-03-03 00:30");
    for unclear in [
        "3/2/2026 21:05",
        "2 Mar 26",
        "Friday, 2 March 2026",
        "2026-03-02 13:00 AM",
    ] {
        assert_eq!(time(unclear), None, "{unclear}");
    }

    let [west, east] = [
        "2026-03-02 09:00:00.25 -08:00",
        "2026-03-03 00:00:00.25+07:00",
    ]
    .map(|it| Moment::parse(it).unwrap());
    assert!(west.since(east).is_zero());
}

#[test]
fn a_strangers_text_cannot_drive_a_terminal() {
    assert_eq!(
        printable("\x1b[2Jก\r\n\u{202e}b\n"),
        "\\u{1b}[2Jก\\r\n\\u{202e}b"
    );
    assert_eq!(printable_name("a\nb"), "a\\nb");
    assert_eq!(printable(&"é".repeat(5000)).chars().count(), 2003);
}
