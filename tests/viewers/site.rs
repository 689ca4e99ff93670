//! The site of `penguin uml --split`, on a desktop and on a phone.

use std::fs;

use expect_test::expect;
use tempfile::TempDir;

use crate::chromium::open_in_chromium;
use crate::support::{penguin, run};

const LIBRARY: &str = "
mod base {
    /// Is <img src=x onerror=alert(1)> `alive`.
    pub trait Animal {}
}
pub use base::Animal as Creature;
pub mod zoo;
";

#[test]
#[ignore = "needs Chromium"]
fn a_visitor_finds_each_type_on_the_screen() {
    let room = TempDir::new().unwrap();
    let beast = |n| {
        format!(
            "pub struct Beast{n} {{ legs_and_paws: Vec<String>, name: String }} impl crate::Creature for Beast{n} {{}}\n"
        )
    };
    fs::create_dir(room.path().join("src")).unwrap();
    for (path, text) in [
        ("Cargo.toml", "[package]\nname = 'shop'\nedition = '2024'"),
        ("src/lib.rs", LIBRARY),
        ("src/zoo.rs", &String::from_iter((0..60).map(beast))),
    ] {
        fs::write(room.path().join(path), text).unwrap();
    }
    let mut write = penguin(&[
        "uml",
        "--split",
        "-o",
        "site",
        "--source-url",
        "https://example.com/{file}#L{line}",
    ]);
    run(write.current_dir(&room), "").success();

    let [desktop, phone] = [1400, 390].map(|width| {
        let frame =
            format!(r#"<iframe src="site/index.html" width="{width}" height="800"></iframe>"#);
        let page = format!("{frame}<script>{}</script>", include_str!("visit.js"));
        let shown = open_in_chromium(room.path(), &page);
        shown[shown.find('(').unwrap() + 1..shown.rfind(')').unwrap()].to_owned()
    });
    expect![[r#"
        open:  shows zoo, about shop
        search: #zoo::Beast40 shows Beast40, about Beast40
        public path: #base::Animal shows Animal, about Animal
        src/lib.rs:4 | Is <img src=x onerror=alert(1)> alive. | Implementors (60)
        https://example.com/src/lib.rs#L4
        link: #zoo::Beast7 shows Beast7, about Beast7
        back: #base::Animal shows Animal, about Animal
        reload: #base::Animal shows Animal, about Animal
        zoom: 1.25, drag: 40
        too wide: false, dark text: rgb(230, 237, 243)"#]]
    .assert_eq(&desktop);
    assert_eq!(phone, desktop);
}
