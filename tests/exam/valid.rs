//! Any answer that follows the task and builds on a student's machine earns its points.

use expect_test::expect;

use crate::answer::Answer;
use crate::room::{Room, summary};

/// Casts of the answer's own, with the names of the optional ones and other signatures.
const OWN_CASTS: &str = "
    fn as_fighter_mut(&mut self) -> Option<&mut FighterPenguin> { None }
    fn as_elemental_mut(&mut self, _why: &str) {}
    fn get(&self) -> &Stats;";

/// An override written as in Java. It makes `attack` ambiguous wherever both traits are in scope.
const SECOND_ATTACK: &str = "pub trait Elemental: Fighter {
    fn attack(&self, target: &mut dyn Penguin) -> i32 { Fighter::attack(self, target) }";

const CARGO_VARIABLES: &str = r#"
    const _: [&str; 5] = [
        env!("CARGO_PKG_NAME"), env!("CARGO_PKG_VERSION_MINOR"), env!("CARGO_PKG_AUTHORS"),
        env!("CARGO_CRATE_NAME"), include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/README.md")),
    ];"#;

#[test]
fn other_designs_earn_full_marks() {
    let unusual = Answer::from_scratch()
        .edit("base", "    fn get(&self) -> &Stats;", OWN_CASTS)
        .edit("base", "pub trait Elemental: Fighter {", SECOND_ATTACK)
        .edit(
            "base",
            "max_hp = max_hp.max(0) }",
            "max_hp = max_hp.max(0); self.set_hp(self.hp()) }",
        )
        .append("base", CARGO_VARIABLES);

    let indirect = Answer::from_scratch()
        .edit(
            "base",
            "pub trait Elemental: Fighter {",
            "pub trait Elemental: Typed {",
        )
        .edit(
            "base",
            "impl Fighter for FighterPenguin {}",
            "impl Armed for FighterPenguin {}",
        )
        .edit(
            "base",
            "impl Fighter for ElementalPenguin {}",
            "impl Armed for ElementalPenguin {}",
        )
        .edit("base", "pub struct NpcPenguin(", "pub struct Bystander(")
        .append(
            "base",
            "pub trait Typed: Fighter {} impl Typed for ElementalPenguin {}
            pub trait Armed: Penguin {} impl<T: Armed> Fighter for T {}
            pub use Bystander as NpcPenguin;",
        );

    let room = Room::with_class([("indirect", indirect), ("unusual", unusual)]);
    assert_eq!(
        summary(&room.grade("class")),
        "indirect: 38 ok\nunusual: 38 ok\n"
    );
}

#[test]
fn other_layouts_earn_their_points() {
    let other_case = Answer::solution()
        .edit(
            "mod",
            "mod util;",
            "mod Util; use Util as util; mod helpers;",
        )
        .with(
            "src/penguin/Helpers/Mod.rs",
            r#"const _: &str = include_str!("notes.TXT");"#,
        )
        .with("src/penguin/Helpers/Notes.txt", "")
        .moved(|path| {
            let path = path
                .replace("src/penguin", "SRC/Penguin")
                .replace("uml/", "UML/");
            Some(path.replace("fighter.rs", "Fighter.RS"))
        });
    let only = |answer: Answer, names: &str| {
        answer.moved(|path| {
            let (_, name) = path.rsplit_once('/')?;
            names.contains(name).then(|| name.to_owned())
        })
    };
    let edited = "base.rs fighter.rs elemental.rs penguin.png";

    let room = Room::with_class([
        ("case.zip", other_case),
        ("guided.zip", only(Answer::solution(), edited)),
        ("bare.zip", only(Answer::from_scratch(), edited)),
        ("begun.zip", only(Answer::solution(), "base.rs penguin.png")),
    ]);
    let mut class = room.grade("class");
    for student in &mut class {
        student.tests.clear();
    }
    expect![[r#"
        bare: 38 ok
          not handed in, so taken from the starter: mod.rs, advantage.rs, penguin_type.rs, util.rs
        begun: 14 ok
          not handed in, so taken from the starter: mod.rs, advantage.rs, penguin_type.rs, util.rs, elemental.rs, fighter.rs
        case: 38 ok
        guided: 38 ok
          not handed in, so taken from the starter: mod.rs, advantage.rs, penguin_type.rs, util.rs
    "#]].assert_eq(&summary(&class));
}
