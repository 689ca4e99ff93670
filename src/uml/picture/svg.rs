//! Shapes as SVG.

use std::fmt::{self, Display, Formatter};

use askama::filters::{Html, escape};

use super::colour::Colour;
use super::scene::Picture;
use super::shapes::{Group, Point, Rect, Shape, Size, Stroke, Text};
use crate::uml::Theme;
use crate::uml::generated::marks;
use crate::uml::text::identifier;

pub struct Svg<'a>(pub &'a Picture);

impl Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let Size { width, height } = self.0.size;
        let [paper, line] = [Colour::Paper, Colour::Line].map(|it| it.rgb(self.0.theme));
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="DejaVu Sans Condensed, Helvetica, Arial, sans-serif">
{mark}
<style>polyline, polygon {{ stroke: {line}; stroke-width: 1 }} :target polygon {{ stroke: #0969da; stroke-width: 4 }}</style>
<rect width="100%" height="100%" fill="{paper}"/>"#,
            mark = marks::SVG
        )?;
        for group in &self.0.groups {
            write_group(f, group, self.0.theme)?;
        }
        writeln!(f, "</svg>")
    }
}

fn write_group(f: &mut Formatter<'_>, group: &Group, theme: Theme) -> fmt::Result {
    if let Some(link) = &group.link {
        write!(f, r#"<a href="{}">"#, as_text(link))?;
    }
    match &group.id {
        Some(id) => writeln!(
            f,
            r#"<g id="{}"><title>{}</title>"#,
            identifier(id),
            as_text(id)
        )?,
        None => writeln!(f, "<g>")?,
    }
    for shape in &group.shapes {
        match shape {
            Shape::Fill(
                Rect {
                    x,
                    y,
                    width,
                    height,
                },
                colour,
            ) => writeln!(
                f,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
                colour.rgb(theme)
            ),
            Shape::Line(points, stroke) => {
                write_points(f, "polyline", points, *stroke, None, theme)
            }
            Shape::Polygon(points, stroke, fill) => {
                write_points(f, "polygon", points, *stroke, *fill, theme)
            }
            Shape::Text(text) => write_text(f, text, theme),
        }?;
    }
    writeln!(f, "</g>{}", if group.link.is_some() { "</a>" } else { "" })
}

fn write_points(
    f: &mut Formatter<'_>,
    element: &str,
    points: &[Point],
    stroke: Stroke,
    fill: Option<Colour>,
    theme: Theme,
) -> fmt::Result {
    let points: Vec<String> = points
        .iter()
        .map(|Point { x, y }| format!("{x},{y}"))
        .collect();
    let fill = fill.map_or_else(|| "none".to_owned(), |colour| colour.rgb(theme).to_string());
    write!(
        f,
        r#"<{element} points="{}" fill="{fill}""#,
        points.join(" ")
    )?;
    if stroke.dashed_if(false) != Stroke::PLAIN {
        let (colour, width) = (stroke.colour.rgb(theme), stroke.width);
        write!(f, r#" style="stroke: {colour}; stroke-width: {width}""#)?;
    }
    if stroke.is_dashed {
        let [dash, gap] = Stroke::DASHES;
        write!(f, r#" stroke-dasharray="{dash} {gap}""#)?;
    }
    writeln!(f, "/>")
}

/// `textLength` makes the text fit its box in whichever font the viewer has.
fn write_text(f: &mut Formatter<'_>, text: &Text, theme: Theme) -> fmt::Result {
    let Text {
        content,
        at: Point { x, y },
        font,
        colour,
    } = text;
    let colour = colour.rgb(theme);
    let weight = if font.is_bold {
        r#" font-weight="bold""#
    } else {
        ""
    };
    let style = if font.is_italic {
        r#" font-style="italic""#
    } else {
        ""
    };
    writeln!(
        f,
        r#"<text x="{x}" y="{y}" font-size="{}"{weight}{style} fill="{colour}" textLength="{:.1}" lengthAdjust="spacingAndGlyphs">{}</text>"#,
        font.size,
        text.width(),
        as_text(content),
    )
}

fn as_text(text: &str) -> impl Display {
    let Ok(escaped) = escape(text, Html);
    escaped
}
