//! Names in the code pages of Windows.

use std::fs;

use super::super::{CodePage, Search};
use super::{answer, zip};
use crate::exam::tests::EXAM;

/// The ids of a class whose zips have these bytes before `_Q3.zip`.
fn read(names: &[Vec<u8>], code_page: Option<CodePage>) -> anyhow::Result<Vec<String>> {
    // The zip crate writes only UTF-8 names. So the zip is written with placeholder names of the
    // same length, and their bytes are then overwritten.
    let blank = |(letter, name): (u8, &Vec<u8>)| vec![letter; name.len()];
    let blanks: Vec<Vec<u8>> = (b'A'..).zip(names).map(blank).collect();
    let file_name = |blank: &Vec<u8>| format!("{}_Q3.zip", str::from_utf8(blank).unwrap());
    let students = blanks.iter().flat_map(|blank| answer(&file_name(blank)));
    let (_, mut bytes) = zip("class.zip", students.collect()).remove(0);
    for (blank, name) in blanks.iter().zip(names) {
        for at in memchr::memmem::find_iter(&bytes.clone(), &file_name(blank)) {
            bytes[at..at + name.len()].copy_from_slice(name);
        }
    }

    let root = tempfile::tempdir().unwrap();
    let path = root.path().join("class.zip");
    fs::write(&path, bytes).unwrap();
    let found = Search {
        code_page,
        ..Search::new(&EXAM.shape)
    }
    .find(&[path])?;
    let ids = found
        .submissions
        .into_iter()
        .map(|submission| submission.id);
    Ok(ids.collect())
}

fn encoded(names: [&str; 2], number: u16) -> [Vec<u8>; 2] {
    let Ok(CodePage::Other(encoding)) = number.to_string().parse() else {
        panic!("encoding_rs has no code page {number}");
    };
    names.map(|name| encoding.encode(name).0.into_owned())
}

#[test]
fn an_id_that_is_not_utf8_needs_its_code_page() {
    for (number, names) in [
        (874, ["มะลิ", "สมชาย ใจดี"]),
        (866, ["Иван Петров", "Мария"]),
        // The second byte of the first letter is the byte of a backslash in ASCII.
        (932, ["ソラ", "山田 太郎"]),
        (936, ["张伟", "王小明"]),
        (949, ["김민준", "이서연"]),
        (950, ["林志豪", "陳怡君"]),
        (1252, ["José", "Müller"]),
    ] {
        let saved = encoded(names, number);
        assert_eq!(
            read(&saved, number.to_string().parse().ok()).unwrap(),
            names
        );
        assert!(
            read(&saved, None)
                .unwrap_err()
                .to_string()
                .contains("--code-page")
        );
    }

    let western = [
        b"Jo\xc6o".to_vec(),
        b"Jos\x82".to_vec(),
        b"M\x81ller".to_vec(),
    ];
    assert_eq!(
        read(&western, Some(CodePage::Western)).unwrap(),
        ["José", "João", "Müller"]
    );
}

#[test]
fn a_named_code_page_is_obeyed_and_utf8_stays() {
    let [thai, _] = encoded(["มะลิ", ""], 874);
    let ids = read(&[thai, "José".into()], "1251".parse().ok()).unwrap();
    assert_eq!(ids, ["José", "БРЕФ"]);

    assert!("65001".parse::<CodePage>().unwrap_err().contains("874"));
}

#[test]
fn a_name_beside_an_id_needs_no_code_page() {
    let saved = encoded(["มะลิ/6501", "สมชาย/6502"], 874);
    assert_eq!(read(&saved, None).unwrap(), ["6501", "6502"]);
}

#[cfg(target_os = "linux")]
#[test]
fn unzip_may_have_left_such_names_on_the_disk() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let root = tempfile::tempdir().unwrap();
    for name in encoded(["มะลิ.zip", "สมชาย ใจดี.zip"], 874) {
        fs::write(root.path().join(OsStr::from_bytes(&name)), "").unwrap();
    }
    let found = Search {
        code_page: "874".parse().ok(),
        ..Search::new(&EXAM.shape)
    }
    .find(&[root.path().to_owned()])
    .unwrap();
    let ids: Vec<&str> = found.submissions.iter().map(|it| it.id.as_str()).collect();
    assert_eq!(ids, ["มะลิ", "สมชาย ใจดี"]);
}
