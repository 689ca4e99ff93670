//! Showing a part of a crate.

use expect_test::expect;

use crate::fixture::Folder;

fn arena() -> Folder {
    Folder::with(&[(
        "lib.rs",
        "mod arena { pub struct Ring { pub bell: crate::audio::Bell, rope: u8 } struct Hall(Ring); }
         mod audio {
             pub struct Bell(tones::Tone); pub struct Mixer; mod tones { pub struct Tone; }
             impl Mixer { fn add(bell: Bell) {} }
         }",
    )])
}

fn types(args: &str) -> String {
    let model = arena().model(&format!("lib.rs {args}"));
    model.lines().next().unwrap().replace("types: ", "")
}

#[test]
fn neighbours_of_a_module_are_stubs() {
    assert_eq!(
        types("--module arena"),
        "arena::Hall arena::Ring (audio::Bell)"
    );
    assert_eq!(types("--module tones"), "(audio::Bell) audio::tones::Tone");
    assert_eq!(
        types("--module tones --stubs outgoing"),
        "audio::tones::Tone"
    );
    assert_eq!(
        types("--module crate::arena --stubs none"),
        "arena::Hall arena::Ring"
    );
}

#[test]
fn focus_reaches_as_far_as_its_depth() {
    assert_eq!(types("--focus Hall --depth 0"), "arena::Hall (arena::Ring)");
    assert_eq!(types("--focus Hall"), "arena::Hall arena::Ring");
    assert_eq!(
        types("--focus Ring --module arena"),
        "arena::Hall arena::Ring (audio::Bell)"
    );
    assert_eq!(types("--focus Mixer"), "audio::Mixer");
    assert_eq!(
        types("--focus Mixer --dependencies --stubs none"),
        "audio::Bell audio::Mixer"
    );
}

#[test]
fn a_module_settles_an_ambiguous_focus() {
    let folder = Folder::with(&[(
        "lib.rs",
        "mod land { struct Tile; } mod sea { struct Tile; }",
    )]);
    assert_eq!(
        folder.model("lib.rs --focus Tile"),
        "types: land::Tile sea::Tile\n"
    );
    assert_eq!(
        folder.model("lib.rs --focus Tile --module sea"),
        "types: sea::Tile\n"
    );
}

#[test]
fn what_is_excluded_is_not_even_a_stub() {
    assert_eq!(types("--exclude audio,Hall"), "arena::Ring");
}

#[test]
fn a_dependency_is_drawn_on_request_and_only_once() {
    let source = "struct Fish; struct Auk; trait Bird { fn eat(f: Fish); }
        impl Bird for Auk { fn eat(f: Fish) {} } impl Auk { fn peck(b: &dyn Bird) {} }";
    let folder = Folder::with(&[("lib.rs", source)]);
    assert!(!folder.uml("lib.rs").success().contains("..>"));
    let text = folder.uml("lib.rs --dependencies").success();
    let arrows: Vec<&str> = text.lines().filter(|line| line.contains("..>")).collect();
    assert_eq!(arrows, ["crate_Bird ..> crate_Fish"]);
}

#[test]
fn members_can_be_hidden() {
    let listed = |members| {
        let text = arena()
            .uml(&format!("lib.rs --members {members}"))
            .success();
        ["+bell", "-rope"].map(|member| text.contains(member))
    };
    assert_eq!(listed("all"), [true, true]);
    assert_eq!(listed("public"), [true, false]);
    assert_eq!(listed("none"), [false, false]);
}

#[test]
fn a_wrong_name_suggests_the_nearest() {
    let errors = ["--module adio", "--focus mixr", "--exclude Tonez"]
        .map(|args| arena().uml(&format!("lib.rs {args}")).failure());
    expect![[r#"
        error: there is no module with types called `adio`. Did you mean `audio`?
        error: there is no type `mixr`. Did you mean `audio::Mixer`?
        error: there is no type or module `Tonez`. Did you mean `audio::tones`?
    "#]]
    .assert_eq(&errors.concat());
}

#[test]
fn a_site_has_linked_pages() {
    let folder = arena();
    folder.uml("lib.rs --split -o site").success();
    assert!(
        folder
            .read("site/index.html")
            .contains(r#"href="audio.tones.svg#audio_tones_Tone""#)
    );
    assert!(
        folder
            .read("site/arena.svg")
            .contains(r#"<a href="audio.svg#audio_Bell">"#)
    );
    assert!(
        folder
            .read("site/audio.svg")
            .contains(r#"<g id="audio_Bell">"#)
    );
    folder.uml("lib.rs --split -o site --check").success();
}

#[test]
fn a_picture_has_a_limit_and_a_site_has_none() {
    let chain = |length| {
        (0..length)
            .map(|n| format!("struct S{n}(Box<S{}>);", n / 2))
            .collect::<String>()
    };
    let folder = Folder::with(&[("fits.rs", &chain(150)), ("big.rs", &chain(201))]);
    let svg = folder.uml("fits.rs --format svg").success();
    assert_eq!(svg.matches("<title>").count(), 150);
    expect![[r#"
        error: 201 types are too many for one picture; the limit is 200. Draw a part with --module, --focus, --exclude or --stubs none, or a page for each module with --split -o DIR
    "#]].assert_eq(&folder.uml("big.rs -o big.png").failure());

    folder.uml("big.rs --split -o site").success();
    assert_eq!(folder.read("site/index.html").matches("<li ").count(), 201);
    assert!(folder.path("site/crate-9.svg").exists());
}

#[test]
fn a_picture_takes_any_number_of_arrows() {
    let fields: String = (0..50).map(|n| format!("Box<S{n}>, ")).collect();
    let source: String = (0..50).map(|n| format!("struct S{n}({fields});")).collect();
    let folder = Folder::with(&[("lib.rs", &source)]);
    let svg = folder.uml("lib.rs --format svg --members none").success();
    assert_eq!(svg.matches("<title>").count(), 50);
}

#[test]
fn a_site_lists_the_modules_without_types_that_the_view_chooses() {
    let source = "mod shop { struct Cart; mod prices {} } mod helpers {} struct Till;";
    let folder = Folder::with(&[("lib.rs", source)]);
    for (view, expected) in [
        ("", r#"["helpers","shop::prices"]"#),
        ("--module shop", r#"["shop::prices"]"#),
        ("--exclude shop", r#"["helpers"]"#),
        ("--focus Cart", "[]"),
    ] {
        folder
            .uml(&format!("lib.rs --split -o site {view}"))
            .success();
        let index = folder.read("site/index.html");
        let (_, rest) = index.split_once(r#""modules_without_types":"#).unwrap();
        assert_eq!(rest.split('}').next(), Some(expected), "{view}");
    }
}
