//! Rosters and adjustments, as people save them.

use expect_test::expect;

use super::{ROSTER, Run};
use crate::exam::report::Format;

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let report = |roster| {
        Run {
            roster,
            ..Run::new("0042.zip=2; Bo Bee.zip=1", "")
        }
        .report(Format::Csv)
    };
    let clean = report("id,name\n0042,Zoë Ant\n6501,=Bo Bee\n".as_bytes());
    expect![[r#"
        \xef\xbb\xbfid,name,points,mark,status,it::one,it::two,notes\r
        0042,Zo\xc3\xab Ant,10,10.00,ok,5,5,\r
        6501,\'=Bo Bee,5,5.00,ok,5,0,\r
    "#]]
    .assert_eq(&clean);

    let utf16 = "\u{feff}Student ID\tName\r\n0042\tZoë Ant\r\n6501\t=Bo Bee\r\n".encode_utf16();
    let utf16: Vec<u8> = utf16.flat_map(u16::to_le_bytes).collect();
    assert_eq!(report(&utf16), clean);
    assert!(report(&utf16[2..]).contains("UTF-16 with no byte order mark"));
    for saved in [
        "\u{feff}sep=;\r\nLab 3, spring\r\n;\r\nName;ID;\r\nZoë Ant;=\"0042\";\r\n=Bo Bee; 6501,0;\r\n;;\r\n",
        "Last name,First name,Student number\rAnt,Zoë,'0042\rBee,=Bo,6501",
        "0042,Zoë Ant\n6501,=Bo Bee\n6501,=Bo Bee\n---,---",
        "Kurs 7\nNr,Kennung,Wer\n1,0042, \"Zoë Ant\"\n2,6501,=Bo Bee\nTotal,2",
    ] {
        assert_eq!(report(saved.as_bytes()), clean, "{saved}");
    }
    assert!(
        report(b"id,name\n0042,Zo\xeb Ant\n")
            .contains("is not UTF-8; save it as CSV UTF-8, or give its code page")
    );
}

#[test]
fn a_bad_roster_is_refused_with_its_line() {
    let rosters = [
        "id\n6.53E+09",
        "id,name\n1,Al\n1,Bo",
        "id,name\n1,Bo\n,Al",
        "who,what\nAl,Bo",
        "PK\x03\x04",
        "id",
        "id,name\n1,\"Al\n2,Bo\n",
        "id,name\n1,\"Al\n2,Bo\"\n",
        "name,id\nAnt, Al,1\n",
    ];
    let errors = rosters.map(|roster| Run::new("1.zip=2", roster).marks() + "\n");
    expect![[r#"
        roster.csv:2: a spreadsheet has rounded an id to 6.53E+09; format the column as text, and enter the ids again
        roster.csv:3: line 2 has the id 1 too; keep one
        roster.csv:3: Al has no id; add it, or delete the row
        roster.csv has no column of ids; put `id` above that column
        roster.csv is a workbook; save it as CSV, in UTF-8 if you can
        roster.csv lists no student; check that it is the roster
        roster.csv:2: a quote in this row is not closed; close it
        roster.csv:2: a quote in this row is closed only in a later row; close it
        roster.csv:2: this row has too many cells; put quotes around text or a number that has a comma
    "#]].assert_eq(&errors.concat());
}

#[test]
fn a_bad_adjustment_is_refused_with_its_line() {
    let rows = [
        "6501,totl,1,Good",
        "6501,it::one,6,Good",
        "6501,total,1,",
        "6501,total,1,5,Good",
        "6501,extension,3/2/2026,Ill",
        "6501,total,1,First\n6501,total,2,Second",
        "6501,total,+1,Bonus",
        "6501,it::one,-1,Untidy",
        "6510,total,0,Copied",
        "*,total,0,All",
        "6501,total,10,\"On appeal\n6502,total,0,Copied\n",
        "6501,total,10,\"On appeal\n6502,total,0,\"Copied\"\n",
        "6501,total,10,\"On appeal\n6502,total,0,Copied\"\n",
        "a.zip,belongs to,6599,Asked",
        "a.zip,total,1,Which",
        "6501,counts,perhaps,Unsure",
    ];
    let class = Run::new("6501/a.zip=2; 6502/a.zip=1", ROSTER);
    let errors = rows.map(|adjust| Run { adjust, ..class }.marks() + "\n");
    expect![[r#"
        adjust.csv:2: there is no item `totl`. Did you mean `total`?
        adjust.csv:2: `it::one` takes from 0 to 5 points, with two decimal places at most, and not `6`
        adjust.csv:2: give a reason; the student will read it
        adjust.csv:2: this row has too many cells; put quotes around text or a number that has a comma
        adjust.csv:2: `3/2/2026` is not a time that can be read in only one way; write it as 2026-03-02 23:59, or as `2 days` or `6 hours`
        adjust.csv:3: an earlier row has this item for 6501 too; keep one
        adjust.csv:2: `total` replaces the points, and `+1` looks like a change to them; give the points that the student is to have
        adjust.csv:2: `it::one` replaces the points, and `-1` looks like a change to them; give the points that the student is to have
        adjust.csv:2: nobody here has the id or the path 6510; correct it, or delete the row. The nearest id is 6501
        adjust.csv:2: nobody here has the id or the path *; correct it, or delete the row. The nearest id is 6501
        adjust.csv:2: a quote in this row is not closed; close it
        adjust.csv:2: a quote in this row is not closed; close it
        adjust.csv:2: a quote in this row is closed only in a later row; close it
        adjust.csv:2: no one student of the roster is `6599`; give an id from it
        adjust.csv:2: a.zip means several submissions; give the whole path of one, such as c/6501/a.zip
        adjust.csv:2: `counts` takes `yes` or `no`, and not `perhaps`
    "#]].assert_eq(&errors.concat());
}

#[test]
fn a_reason_may_have_quotes_and_lines() {
    let adjust =
        "6501,total,9,\"Good\" work\n6502,total,8,\"Two lines,\r\nwith a \"\"quote\"\"\"\n";
    let report = Run {
        adjust,
        ..Run::new("6501.zip=2", ROSTER)
    }
    .report(Format::Text);
    assert!(
        report.contains("(\"Good\" work)") && report.contains("(Two lines, with a \"quote\")"),
        "{report}"
    );
}
