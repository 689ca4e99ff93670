//! From a model to the bytes of one diagram.

use serde::Deserialize;

use super::drawing::{Drawing, fans};
use super::overview::Overview;
use super::picture::Picture;
use super::text::{json, list, mermaid, plantuml};
use super::{Error, Members, Model, View, Warning};

/// In a picture of a focus without members, smaller and smaller fans are folded until no side is
/// longer than this. A PNG has twice as many pixels along each side.
const LONGEST_SIDE: f32 = 2000.0;

/// Draws the part of `model` that `view` shows. The same input always gives the same bytes.
///
/// A view with no types gives [`Warning::Empty`]. Its picture is blank, and not worth writing.
pub fn render(model: &Model, view: &View, format: Format) -> Result<Rendering, Error> {
    model.check()?;
    let part = view.apply(model)?;
    let mut rendering = draw(&part, view, format)?;
    rendering
        .warnings
        .extend(part.types.is_empty().then_some(Warning::Empty));
    Ok(rendering)
}

/// Draws all of `part`, in the style of `view`.
pub(super) fn draw(part: &Model, view: &View, format: Format) -> Result<Rendering, Error> {
    let overview = view.overview.then(|| Overview::new(part, view.depth));
    let mut warnings = Vec::new();
    let bytes = match (format, overview) {
        (Format::Json, None) => json::write(part),
        (Format::Json, Some(overview)) => json::write(&overview),
        (Format::List, None) => list::write(part, view).into_bytes(),
        (Format::List, Some(overview)) => list::write_overview(&overview).into_bytes(),
        (Format::Puml, _) => plantuml::write(&drawing(part, view)).into_bytes(),
        (Format::Mermaid, _) => {
            let text = mermaid::write(&drawing(part, view));
            warnings.extend(mermaid::length_warning(&text));
            text.into_bytes()
        }
        (Format::Svg | Format::Png, _) => {
            let picture = picture_that_fits(part, view)?;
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

pub(super) fn drawing(part: &Model, view: &View) -> Drawing {
    if view.overview {
        Drawing::of_overview(&Overview::new(part, view.depth), view)
    } else {
        Drawing::new(part, view)
    }
}

fn picture_that_fits(part: &Model, view: &View) -> Result<Picture, Error> {
    let may_fold =
        view.members == Members::None && view.style.fan.is_none() && !view.focus.is_empty();
    let (mut view, mut limit) = (view.clone(), fans::USUAL_LIMIT);
    let mut drawn = drawing(part, &view);
    loop {
        let boxes = drawn.nodes.len();
        drawn.tie_loners();
        let picture = Picture::new(&drawn);
        if !may_fold
            || picture
                .as_ref()
                .is_ok_and(|it| it.longer_side() <= LONGEST_SIDE)
        {
            return picture;
        }
        while drawn.nodes.len() == boxes {
            limit = limit * 2 / 3;
            if limit == 0 {
                return picture;
            }
            view.style.fan = Some(limit);
            drawn = drawing(part, &view);
        }
    }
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
    /// A line of text for each type.
    List,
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
            Self::List => "txt",
        }
    }
}

/// One diagram.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Rendering {
    /// A PNG, or UTF-8 text.
    pub bytes: Vec<u8>,
    /// Warnings about what the diagram may lack.
    pub warnings: Vec<Warning>,
}
