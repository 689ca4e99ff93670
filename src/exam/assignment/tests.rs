use expect_test::expect;

use crate::exam::tests::assignment;

const BOTH: &str = "[tests]\n'it::one' = 1\n'it::two' = 1\n";

#[test]
fn a_mistake_gets_its_place_and_the_nearest_name() {
    let cases = [
        "scael = 5".to_owned(),
        "attempts = 'bset'".to_owned(),
        "[tests]\n'it::one' = 1\n'it::tow' = 1".to_owned(),
        "[tests]\n'it::one' = 1".to_owned(),
        "[tests]\n'it::one' = 0.125".to_owned(),
        "[tests]\n'it::one' = { hiden = true }".to_owned(),
        "[tests]\n'it::one' = '1'".to_owned(),
        "[tests]\n'it::one' = 0\n'it::two' = 0".to_owned(),
        format!("[starter]\nwhole = ['src/lip.rs']\n{BOTH}"),
        format!("[starter]\nwritten = ['duoble']\n{BOTH}"),
        format!("[starter]\nfolder = 'scr'\n{BOTH}"),
        format!("{BOTH}[hints]\ntriple = 'a hint'"),
        format!("{BOTH}[structure.shape]\nrequires = ['A extends B']"),
        format!("{BOTH}[by_hand]\ntotal = 1"),
        format!("{BOTH}[late]\ndeadline = '3/2/2026'"),
    ];
    let errors = cases.map(|settings| format!("{}\n", assignment(&settings, &[]).unwrap_err()));
    expect![[r#"
        assignment.toml:4:1: there is no setting `scael`. Did you mean `scale`?
        assignment.toml:4:12: there is no choice `bset`. Did you mean `best`?
        assignment.toml:6:1: there is no test `it::tow`. Did you mean `it::two`?
        assignment.toml: a test in tests/it.rs has no points. Add this line under [tests], with 0 if it is not to count:
        "it::two" = 1
        assignment.toml:5:13: points are a number from 0 to 100000, with two decimal places at most
        assignment.toml:5:15: there is no setting `hiden`. Did you mean `hidden`?
        assignment.toml:5:13: invalid type: string "1", expected a number of points, or a table such as { points = 1, hidden = true }
        assignment.toml: nothing can be earned; give points to a test or to an item of [by_hand], and a scale above 0
        assignment.toml:5:10: there is no file `src/lip.rs`. Did you mean `src/lib.rs`?
        assignment.toml:5:12: there is no function or type `duoble`. Did you mean `double`?
        assignment.toml:5:10: there is no `src`, or folder of it with a mod.rs, called `scr`. Did you mean `src`?
        assignment.toml:8:1: there is no function `triple`. Did you mean `double`?
        assignment.toml:8:13: write this as "Square: Shape", "trait Solid: Shape" or "impl Shape for Square"
        assignment.toml:8:1: this name is taken; give each item a name of its own
        assignment.toml:8:12: write the time as 2026-03-02 23:59:00
    "#]].assert_eq(&errors.concat());
}

#[test]
fn a_later_version_is_refused_before_its_settings_are() {
    let error = assignment("", &[("assignment.toml", "version = 2\nnew = true")]).unwrap_err();
    assert!(
        error.to_string().contains("install a later `penguin`"),
        "{error}"
    );
}

#[test]
fn tests_are_found_wherever_cargo_finds_them() {
    let files = [
        (
            "tests/it.rs",
            "mod common; mod inner { #[test] fn one() {} } #[test] #[ignore] fn slow() {}",
        ),
        ("tests/common/mod.rs", "pub fn helper() {}"),
        (
            "tests/big/main.rs",
            "mod part; #[path = \"other.rs\"] mod r#type; #[test] fn top() {}",
        ),
        (
            "tests/big/part.rs",
            "#[test] #[should_panic(expected = \"empty\")] fn two() {}",
        ),
        (
            "tests/big/other.rs",
            "macro_rules! case { () => { #[test] fn made() {} } } #[test] fn r#in() {}",
        ),
    ];
    let settings =
        "[tests]\n'it::inner::one' = 0.5\n'part::two' = 2\n'big::top' = 1\n'type::in' = 1";
    let lab = assignment(settings, &files).unwrap();
    let tests: Vec<_> = lab
        .rubric
        .tests()
        .map(|it| (&*it.path, it.expected_panic.as_deref()))
        .collect();
    assert_eq!(
        tests,
        [
            ("inner::one", None),
            ("part::two", Some("empty")),
            ("top", None),
            ("type::in", None)
        ]
    );
    assert_eq!(lab.rubric.scale.full.as_f64(), 4.5);
}
