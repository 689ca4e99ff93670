//! Where the grader keeps its work between runs.

pub mod results;

use std::env;
use std::path::PathBuf;

/// The folder of the cache. Anything there may be deleted at any time.
pub fn folder() -> Option<PathBuf> {
    let named = ["XDG_CACHE_HOME", "LOCALAPPDATA"]
        .into_iter()
        .filter_map(env::var_os);
    let home = env::home_dir().map(|home| home.join(".cache"));
    let caches = named
        .map(PathBuf::from)
        .chain(home)
        .find(|path| path.is_absolute())?;
    Some(caches.join("penguin-impact"))
}
