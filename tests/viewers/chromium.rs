//! A page in a real browser.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::support::run;

/// The text of `page`, opened from a file in `folder`, once its scripts have run.
pub fn open_in_chromium(folder: &Path, page: &str) -> String {
    let file = folder.join("page.html");
    fs::write(&file, page).unwrap();
    let mut chromium = Command::new("chromium");
    chromium.args([
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--allow-file-access-from-files",
        "--virtual-time-budget=20000",
        "--dump-dom",
    ]);
    chromium.arg(format!(
        "--user-data-dir={}",
        folder.join("profile").display()
    ));
    // Chromium will not start as root with its sandbox on.
    #[cfg(unix)]
    chromium.args(
        rustix::process::geteuid()
            .is_root()
            .then_some("--no-sandbox"),
    );

    let html = run(chromium.arg(format!("file://{}", file.display())), "").success();
    html.replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&")
}
