//! The page of `penguin exam grade --format html`.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::chromium::open_in_chromium;
use crate::support::{penguin, run};

const RUDE: &str = "<img src=x onerror=alert(1)></pre></details>";

/// The page allows no scripts, so this script inspects it from a page that has it in a frame.
const VISIT: &str = r#"<iframe src="class.html" width="1000" height="4000"></iframe><script>onload = async () => {
    const page = frames[0].document;
    const row = page.querySelector("details");
    const isShown = () => [...row.querySelectorAll("pre")].some((text) => text.checkVisibility());
    const before = isShown();
    row.querySelector("summary").click();
    row.querySelector("img").loading = "eager";
    await new Promise((resume) => setTimeout(resume, 2000));
    const pictures = [...page.images].filter((image) => image.naturalWidth > 0);
    const bars = [...page.querySelectorAll(".bar")].filter((bar) => bar.offsetHeight > 0);
    document.documentElement.textContent =
        `shown: ${before} then ${isShown()}, pictures: ${pictures.length}, bars: ${bars.length}\n${row.innerText}`;
};</script>"#;

#[test]
#[ignore = "needs Chromium"]
fn a_row_opens_to_the_failures_as_text_and_to_the_diagram() {
    let room = TempDir::new().unwrap();
    let answer = room.path().join("class/al/src/penguin");
    fs::create_dir_all(&answer).unwrap();
    let solution = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/penguin");
    for file in fs::read_dir(solution).unwrap().flatten() {
        let text = fs::read_to_string(file.path()).unwrap();
        let text = text.replace("self.pow() / 2", &format!("panic!({RUDE:?})"));
        fs::write(answer.join(file.file_name()), text).unwrap();
    }
    let mut grade = penguin(&["exam", "grade", "class", "-o", "class.html"]);
    run(grade.current_dir(&room), "").success();

    let shown = open_in_chromium(room.path(), VISIT);
    assert!(
        shown.contains("shown: false then true, pictures: 1, bars: 1") && shown.contains(RUDE),
        "{shown}"
    );
}
