//! Where everything goes: each connected part is laid out alone, and the parts are packed together.

use std::iter;

use super::graph::{Graph, Link};
use super::part::{Extra, MARGIN, Part};
use super::shapes::{Point, Rect, Size};
use super::{column, elk, gaps, packing, tidy};
use crate::uml::Error;
use crate::uml::drawing::{EdgeId, NodeId, PerNode};

/// ELK is not used for a part that has more links than this, or whose links cross more layers in
/// total. It would take seconds or minutes, and nobody could follow the result.
const MAX_ELK_LINKS: usize = 600;
const MAX_ELK_SPAN: usize = 8000;

/// Lays out all of `graph`, with room for a key of the size `key`.
pub fn lay_out(graph: &Graph, key: Option<Size>) -> Result<Part, Error> {
    let layers = graph.layers();
    let mut parts = Vec::new();
    for nodes in graph.components() {
        let mut part = lay_out_component(graph, &nodes, &layers)?;
        if graph.is_turned {
            part.turn();
        }
        parts.push(part);
    }
    parts.extend(key.map(|size| {
        let frame = Rect::at(
            Point {
                x: MARGIN + 0.5,
                y: MARGIN + 0.5,
            },
            size,
        );
        Part {
            size: Size {
                width: size.width + 2.0 * MARGIN,
                height: size.height + 2.0 * MARGIN,
            },
            extras: vec![(Extra::Key, frame)],
            ..Part::default()
        }
    }));

    let parts = gaps::fill(parts);
    let corners = packing::pack(&parts.iter().map(|part| part.size).collect::<Vec<_>>());
    let mut whole = Part::default();
    for (part, corner) in iter::zip(parts, corners) {
        whole.take_in(part, corner);
    }
    Ok(whole)
}

fn lay_out_component(
    graph: &Graph,
    nodes: &[NodeId],
    layers: &PerNode<usize>,
) -> Result<Part, Error> {
    let mut links: Vec<(EdgeId, &Link)> = graph
        .links
        .iter()
        .filter(|(_, link)| nodes.contains(&link.upper))
        .collect();
    links.sort_by_key(|(_, link)| (graph.ranks[link.upper], graph.ranks[link.lower]));
    let span: usize = links
        .iter()
        .map(|(_, link)| layers[link.lower] - layers[link.upper])
        .sum();
    let has_frames = nodes.iter().any(|&node| graph.frames[node].is_some());
    if links.len() > MAX_ELK_LINKS || span > MAX_ELK_SPAN {
        if has_frames {
            let message = "these types are too tangled for frames; draw a smaller part, or leave out --frames";
            return Err(Error::View(message.to_owned()));
        }
        return Ok(column::lay_out(graph, nodes, &links));
    }
    let mut part = elk::lay_out(graph, nodes, &links).map_err(Error::Drawing)?;
    tidy::tidy(&mut part, graph);
    Ok(part)
}
