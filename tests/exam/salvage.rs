//! The suggested mark for code that does not compile.

use expect_test::expect;

use crate::answer::Answer;
use crate::lab::{self, solution};
use crate::room::Room;
use crate::small;

/// The id, the points, the suggested points and the notes of each row.
fn suggestions(csv: &str) -> String {
    let rows = csv::Reader::from_reader(csv.as_bytes())
        .into_records()
        .map(Result::unwrap);
    let line = |row: csv::StringRecord| {
        let notes = row[row.len() - 2]
            .split_once(" | ")
            .map_or("", |(_, rest)| rest);
        format!(
            "{}: {}, suggested {:?}. {notes}\n",
            &row[0],
            &row[1],
            &row[row.len() - 1]
        )
    };
    rows.map(line).collect()
}

#[test]
fn one_bad_line_costs_only_the_tests_that_reach_it() {
    let line = "self.element = element;";
    let slip = |new| Answer::solution().edit("elemental", line, new);
    let room = Room::with_class([
        (
            "borrow",
            slip("let all = vec![element]; drop(all); self.element = all[0];"),
        ),
        ("brace", slip("if true { self.element = element;")),
        ("macro", slip(r#"println!("{missing}");"#)),
        ("quote", slip(r#"println!("é);"#)),
        ("semicolon", slip("let é = element self.element = é;")),
        (
            "struct",
            Answer::solution().edit("elemental", "element: PenguinType,", "element: Missing,"),
        ),
    ]);
    let csv = room.exam("grade class --format csv").success();
    // The places are cut off, because the line numbers in the solution may change.
    let all = suggestions(&csv);
    let shown = all
        .lines()
        .map(|it| format!("{}\n", it.split(" (src").next().unwrap().trim()));
    expect![[r#"
        borrow: 2, suggested "34". suggested: 34/38 points, with `todo!()` in place of `set_element`
        brace: 2, suggested "34". suggested: 34/38 points, with `todo!()` in place of `set_element`
        macro: 2, suggested "34". suggested: 34/38 points, with `todo!()` in place of `set_element`
        quote: 2, suggested "34". suggested: 34/38 points, with `todo!()` in place of `set_element`
        semicolon: 2, suggested "34". suggested: 34/38 points, with `todo!()` in place of `set_element`
        struct: 2, suggested "".
    "#]].assert_eq(&shown.into_iter().collect::<String>());
}

#[test]
fn an_assignment_can_count_it() {
    let room = lab::assignment();
    room.edit(
        "lab/assignment.toml",
        "# count_suggested",
        "count_suggested",
    );
    let twice = solution()
        .edit_file("src/lib.rs", "n * n", "n * m")
        .edit_file("src/model/stack.rs", ".rev()", ".rev(");
    twice.save(&room.path("al"));
    let csv = room
        .exam("grade al --assignment lab --format csv")
        .success();
    expect![[r#"
        al: 5, suggested "5". it was graded with `todo!()` in place of `square` (src/lib.rs:9), `lengths` (src/model/stack.rs:14)
    "#]].assert_eq(&suggestions(&csv));
}

#[test]
fn a_stray_byte_costs_nothing_in_a_comment() {
    let ending_in = |bytes: &[u8]| {
        let source = [&small::right().0["src/lib.rs"], bytes].concat();
        small::right().with("src/lib.rs", source)
    };
    let room = small::room([
        ("comment", ending_in(b"// caf\xe9\n")),
        (
            "string",
            ending_in(b"pub const NAME: &str = \"caf\xe9\";\n"),
        ),
    ]);
    let run = room.exam("grade class --assignment lab --format json");
    assert_eq!(small::marks(&run), "comment 10, string 0");
}
