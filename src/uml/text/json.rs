//! Writes a model as JSON, and reads it back.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::support::text::decode_unicode;
use crate::uml::generated::marks;
use crate::uml::input;
use crate::uml::{Error, Fault, Model};

/// The version of the format. Keys may be added within a version. Any other change needs a new
/// version, and `read` must still accept the old one.
const VERSION: u32 = 1;
const MAX_MIB: u64 = 256;

#[derive(Serialize)]
struct Document<'a, T> {
    version: u32,
    generator: &'static str,
    #[serde(flatten)]
    contents: &'a T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

/// Writes a model or an overview.
pub fn write(contents: &impl Serialize) -> Vec<u8> {
    let document = Document {
        version: VERSION,
        generator: marks::PROGRAM,
        contents,
    };
    let mut json = serde_json::to_vec_pretty(&document).expect("a model holds only text and lists");
    json.push(b'\n');
    json
}

/// Whether two texts are models that differ only in the places and the docs of their types.
pub fn is_the_same_design(a: &str, b: &str) -> bool {
    let design = |text| {
        let mut model: Model = serde_json::from_str(text).ok()?;
        model.forget_places();
        Some(model)
    };
    design(a).is_some_and(|a| Some(a) == design(b))
}

pub fn read(path: &Path) -> Result<Model, Error> {
    // PowerShell's `>` saves UTF-16.
    let text = decode_unicode(&input::read_bytes(path, MAX_MIB)?)
        .ok_or_else(|| Error::input(path, "this is not UTF-8 or UTF-16 text; save it as UTF-8"))?;
    let malformed = |error: serde_json::Error| {
        let message = format!("this is not a model ({error}); save one with --format json");
        Error::Input(Fault::new(path, None, message))
    };
    let Header { version } = serde_json::from_str(&text).map_err(malformed)?;
    if version != VERSION {
        let message = format!("the model has version {version}, not {VERSION}; update penguin");
        return Err(Error::input(path, message));
    }

    let model: Model = serde_json::from_str(&text).map_err(malformed)?;
    model
        .check()
        .map_err(|error| Error::input(path, error.to_string()))?;
    Ok(model)
}
