use super::hierarchy::Hierarchy;
use crate::exam::tests::EXAM;
use crate::exam::tokens::tokens;

const PLAIN: &str = "
pub trait Penguin {}
pub trait Fighter: Penguin {}
pub trait Elemental: Fighter {}
impl Penguin for NpcPenguin {}
impl Fighter for FighterPenguin {}
impl Elemental for ElementalPenguin {}
";

fn missing_in(files: &[&str]) -> String {
    let mut hierarchy = Hierarchy::default();
    for file in files {
        hierarchy.add_file(&tokens(file));
    }
    let required = EXAM.rubric.structures().flat_map(|it| &it.requirements);
    let missing = required.filter(|it| !hierarchy.meets(it));
    missing
        .map(|it| format!("`{}`", it.text))
        .collect::<Vec<_>>()
        .join(", ")
}

#[track_caller]
fn missing_with(old: &str, new: &str) -> String {
    assert!(PLAIN.contains(old));
    missing_in(&[&PLAIN.replace(old, new)])
}

#[test]
fn the_hierarchy_may_be_spelt_in_any_way() {
    let supertrait = "pub trait Fighter: Penguin {}";
    for spelling in [
        "trait Fighter: Clone + super::Penguin + 'static {}",
        "trait Fighter where Self: Penguin {}",
        "trait Fighter: Armed {} trait Armed: Penguin {}",
        "use super::{Penguin as Base, Other}; trait Fighter: Base {}",
        "trait Warrior: Penguin {} pub use Warrior as Fighter;",
        "trait Fighter extends Penguin {}",
        "pub trat Fighter: Penguin {}",
    ] {
        assert_eq!(missing_with(supertrait, spelling), "", "{spelling}");
    }

    let implementation = "impl Fighter for FighterPenguin {}";
    for spelling in [
        "impl super::Fighter for self::FighterPenguin where u8: Copy {}",
        "impl Fighter for Brawler {} pub use a::Brawler as FighterPenguin;",
        "impl<K> Fighter for Bird<K> {} pub type FighterPenguin = Bird<Plain>;",
        "impl<T: Penguin + Armed> Fighter for T {} impl Armed for FighterPenguin {}",
        "impl<T> Fighter for T where T: Armed {} impl Armed for FighterPenguin {}",
        "impl Fighter FighterPenguin {}",
        "imp Fighter for FighterPenguin {}",
        r#"const A: char = '"'; const B: &str = "\"/*"; impl Fighter for FighterPenguin {} /**/"#,
    ] {
        assert_eq!(missing_with(implementation, spelling), "", "{spelling}");
    }
}

#[test]
fn what_only_looks_like_the_hierarchy_does_not_count() {
    let supertrait = "pub trait Elemental: Fighter {}";
    for spelling in [
        "// pub trait Elemental: Fighter {}",
        "/* first\npub trait Elemental: Fighter {} */",
        r#"const A: &str = "pub trait Elemental: Fighter {}";"#,
        "trait Elemental: Penguin + AsRef<dyn Fighter> { fn base() -> &dyn Fighter; }",
        "trait Elemental {} impl<T: Elemental> Fighter for T {}",
        "trait Elemental: Again {} trait Again: Elemental {}",
    ] {
        assert_eq!(
            missing_with(supertrait, spelling),
            "`trait Elemental: Fighter`",
            "{spelling}"
        );
    }
    let inherent = "impl FighterPenguin { fn hit(it: &impl Fighter) { for a in b {} } }";
    let missing = missing_with("impl Fighter for FighterPenguin {}", inherent);
    assert_eq!(missing, "`impl Fighter for FighterPenguin`");
}

#[test]
fn no_slip_with_one_mark_hides_the_hierarchy() {
    let files = &EXAM.files;
    let source = |name| files.text(&format!("src/penguin/{name}.rs")).unwrap();
    let [base, fighter, elemental] = ["base", "fighter", "elemental"].map(source);
    let is_mark = |character: char| character.is_ascii_punctuation();
    for (at, _) in fighter.match_indices(is_mark) {
        let (before, after) = fighter.split_at(at);
        let slipped = format!("{before}{}", &after[1..]);
        assert_eq!(missing_in(&[base, &slipped, elemental]), "", "{slipped}");
    }
    for (at, _) in fighter.match_indices('\n') {
        for stray in ["\"", "/*", "(", "{", "<", "\u{fffd}"] {
            let slipped = format!("{}{stray}{}", &fighter[..at], &fighter[at..]);
            assert_eq!(missing_in(&[base, &slipped, elemental]), "", "{slipped}");
        }
    }
}
