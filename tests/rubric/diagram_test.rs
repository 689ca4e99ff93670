//! The exam's class diagram. This only finds a picture; `penguin exam grade` also judges it.

use std::fs;
use std::path::Path;

const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";
const JPG_SIGNATURE: &[u8] = b"\xff\xd8\xff";

#[test]
fn test_class_diagram() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    assert!(
        has_picture(&root.join("uml")) || has_picture(&root.join("src/penguin")),
        "there is no PNG or JPG in uml/ or src/penguin/; `cargo build` draws one"
    );
}

fn has_picture(folder: &Path) -> bool {
    let Ok(entries) = fs::read_dir(folder) else {
        return false;
    };
    entries
        .flatten()
        .filter_map(|entry| fs::read(entry.path()).ok())
        .any(|bytes| bytes.starts_with(PNG_SIGNATURE) || bytes.starts_with(JPG_SIGNATURE))
}
