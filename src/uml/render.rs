//! From a model to the bytes of one diagram.

use serde::Deserialize;

use super::drawing::Drawing;
use super::picture::Picture;
use super::text::{json, mermaid, plantuml};
use super::{Error, Model, View, Warning};

/// Draws the part of `model` that `view` shows. The same input always gives the same bytes.
///
/// A view with no types gives [`Warning::Empty`]. Its picture is blank, and not worth writing.
pub fn render(model: &Model, view: &View, format: Format) -> Result<Rendering, Error> {
    model.check()?;
    let part = view.apply(model)?;
    let mut warnings = Vec::from_iter(part.types.is_empty().then_some(Warning::Empty));
    let drawing = || Drawing::new(&part, view);
    let bytes = match format {
        Format::Json => json::write(&part),
        Format::Puml => plantuml::write(&drawing()).into_bytes(),
        Format::Mermaid => {
            let text = mermaid::write(&drawing());
            warnings.extend(mermaid::length_warning(&text));
            text.into_bytes()
        }
        Format::Svg | Format::Png => {
            let picture = Picture::new(&drawing())?;
            warnings.extend(picture.missing_glyphs());
            if format == Format::Svg {
                picture.to_svg().into_bytes()
            } else {
                picture.to_png()?
            }
        }
    };
    Ok(Rendering { bytes, warnings })
}

/// A way to write a diagram down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Format {
    /// PlantUML's text.
    Puml,
    /// Mermaid's text.
    Mermaid,
    /// The model, with every fact.
    Json,
    /// A vector picture.
    Svg,
    /// A raster picture.
    Png,
}

impl Format {
    /// What a listed diagram is written as, unless its settings say otherwise.
    pub(super) const DEFAULTS: [Self; 3] = [Self::Puml, Self::Svg, Self::Png];

    /// The format of files with this extension, in any case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "puml" | "plantuml" | "pu" => Some(Self::Puml),
            "mmd" | "mermaid" => Some(Self::Mermaid),
            "json" => Some(Self::Json),
            "svg" => Some(Self::Svg),
            "png" => Some(Self::Png),
            _ => None,
        }
    }

    pub(crate) fn is_picture(self) -> bool {
        matches!(self, Self::Svg | Self::Png)
    }

    pub(super) fn extension(self) -> &'static str {
        match self {
            Self::Puml => "puml",
            Self::Mermaid => "mmd",
            Self::Json => "json",
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }
}

/// One diagram.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Rendering {
    /// A PNG, or UTF-8 text.
    pub bytes: Vec<u8>,
    /// What its reader may miss.
    pub warnings: Vec<Warning>,
}
