//! Making sure that a command's output destroys nothing.

use std::fs;
use std::path::Path;

use anyhow::ensure;

/// No command writes its output to a file of these kinds.
const SOURCE_EXTENSIONS: [&str; 6] = ["rs", "java", "toml", "lock", "zip", "jar"];

/// Returns an error if `output` is one of the command's `inputs`, or is a source file.
pub fn check(
    output: &Path,
    inputs: impl IntoIterator<Item = impl AsRef<Path>>,
) -> anyhow::Result<()> {
    let Some(real) = fs::canonicalize(output).ok().filter(|real| real.is_file()) else {
        return Ok(());
    };
    let shown = output.display();
    let is_the_output = |input| fs::canonicalize(input).is_ok_and(|input| input == real);
    ensure!(
        !inputs.into_iter().any(is_the_output),
        "the output would replace {shown}, which is read; name another file"
    );
    ensure!(
        !SOURCE_EXTENSIONS.contains(&extension_of(&real).as_str()),
        "the output would replace {shown}, which holds source; name another file"
    );
    Ok(())
}

/// The extension of `path` in lower case, or an empty text.
pub fn extension_of(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_lowercase()
}
