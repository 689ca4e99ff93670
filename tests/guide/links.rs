//! Every link leads somewhere.

use std::fs;
use std::path::Path;

use crate::page::{Page, ROOT, all_pages};

#[test]
fn every_link_finds_its_file_and_heading() {
    let mut broken = Vec::new();
    for page in all_pages() {
        for link in page
            .links
            .iter()
            .filter(|link| !link.starts_with("https://"))
        {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = match file {
                "" => page.path.clone(),
                _ => page.path.with_file_name(file),
            };
            let has_anchor = || {
                let text = fs::read_to_string(&target).unwrap();
                Page::parse(&target, &text)
                    .anchors
                    .iter()
                    .any(|known| known == anchor)
            };
            if !target.exists() || !anchor.is_empty() && !has_anchor() {
                broken.push(format!("{}: {link}", page.path.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

#[test]
fn every_section_that_the_port_names_is_there() {
    let source = include_str!("../../src/port/ir/topic.rs");
    let links: Vec<_> = source
        .split('"')
        .filter_map(|it| it.split_once(".md#"))
        .collect();
    assert_eq!(links.len(), source.matches("=>").count());
    for (name, anchor) in links {
        let page = Page::of_guide(&format!("{name}.md"));
        assert!(
            page.anchors.iter().any(|it| it == anchor),
            "{name}#{anchor}"
        );
    }
}

#[test]
fn every_chapter_is_a_doctest() {
    let module = include_str!("../../src/guide/mod.rs");
    for entry in fs::read_dir(Path::new(ROOT).join("docs/guide")).unwrap() {
        let name = entry.unwrap().file_name().into_string().unwrap();
        assert!(
            module.contains(&format!("/{name}\"")),
            "{name} is not in src/guide/mod.rs"
        );
    }
}
