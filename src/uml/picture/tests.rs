//! What must hold for the layout of any hierarchy, checked on seeded random ones.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};

use super::part::Route;
use super::shapes::Size;
use super::shapes::{Point, Rect};
use super::{ClassBox, Graph, layout};
use crate::uml::drawing::{Drawing, PerEdge, PerNode};
use crate::uml::{Source, View};

struct Layout {
    size: Size,
    frames: PerNode<Rect>,
    routes: PerEdge<Route>,
}

#[test]
fn random_hierarchies_are_laid_out_cleanly() {
    for seed in 0..60 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        // The last few are large enough to use ELK's quicker placement, and have a box with many
        // arrows.
        let size = if seed < 57 {
            rng.random_range(1..20)
        } else {
            70
        };
        check_layout(
            &random_source(&mut rng, size),
            rng.random_bool(0.3),
            seed % 2 == 0,
        );
    }
}

#[test]
fn a_tangle_is_laid_out_cleanly() {
    let mut source = random_source(&mut Xoshiro256PlusPlus::seed_from_u64(0), 30);
    for holder in 0..40 {
        let fields: String = (0..40).map(|held| format!("Vec<K{held}>, ")).collect();
        source += &format!("struct K{holder}(S0, {fields}); impl T0 for K{holder} {{}}\n");
    }
    let layout = check_layout(&source, true, false);
    assert!(layout.routes.values().any(|route| route.unshared.is_some()));
}

#[track_caller]
fn check_layout(source: &str, dependencies: bool, left_to_right: bool) -> Layout {
    let file = tempfile::NamedTempFile::with_suffix(".rs").unwrap();
    std::fs::write(&file, source).unwrap();
    let model = Source::new(file.path()).read().unwrap().model;

    let mut view = View {
        dependencies,
        ..View::default()
    };
    view.style.left_to_right = left_to_right;
    let drawing = Drawing::new(&model, &view);
    let graph = Graph::new(&drawing, &ClassBox::all_of(&drawing));
    let mut part = layout::lay_out(&graph, None).unwrap();
    if left_to_right {
        part.turn();
    }
    let layout = Layout {
        size: part.size,
        frames: part.boxes.into_iter().collect(),
        routes: part.routes.into_iter().collect(),
    };
    assert_eq!(
        first_flaw(&drawing, &layout),
        None,
        "{left_to_right}: {source}"
    );
    layout
}

/// Traits extend earlier traits. Structs implement any trait, and hold anything, themselves too.
fn random_source(rng: &mut impl Rng, structs: u32) -> String {
    let traits = rng.random_range(1..=1 + structs / 3);
    let mut source = String::new();
    for child in 0..traits {
        let parents: String = (0..child)
            .filter(|_| rng.random_ratio(1, child))
            .map(|parent| format!("T{parent} + "))
            .collect();
        let used = rng.random_range(0..structs);
        source += &format!("trait T{child}: {parents} Sized {{ fn make() -> S{used}; }}\n");
    }
    for holder in 0..structs {
        source += &format!("struct S{holder} {{");
        let most = if holder == 40 {
            60
        } else {
            rng.random_range(0..4)
        };
        for field in 0..most {
            let held = match rng.random_range(0..4) {
                0 => format!("dyn T{}", rng.random_range(0..traits)),
                _ => format!("S{}", rng.random_range(0..structs)),
            };
            let wrapper = ["Box", "Vec", "Rc", "Weak"][rng.random_range(0..4)];
            source += &format!(
                "{}{field}: {wrapper}<{held}>, ",
                "name".repeat(rng.random_range(1..5))
            );
        }
        source += "}\n";
        for _ in 0..rng.random_range(0..3) {
            source += &format!("impl T{} for S{holder} {{}}\n", rng.random_range(0..traits));
        }
    }
    source
}

fn first_flaw(drawing: &Drawing, layout: &Layout) -> Option<String> {
    let on_a_box = |rect: Rect| {
        layout
            .frames
            .values()
            .filter(|&&frame| overlap(frame, rect))
            .count()
    };
    let routes = || layout.routes.values();
    let on_a_line = |text| {
        routes()
            .flat_map(Route::stretches)
            .any(|it| overlap(text, it))
    };
    let on_a_text = |text| {
        routes()
            .flat_map(Route::texts)
            .filter(|&it| overlap(text, it))
            .count()
    };
    let is_cropped = |rect: Rect| {
        rect.x < 0.0
            || rect.y < 0.0
            || rect.right() > layout.size.width
            || rect.bottom() > layout.size.height
    };
    for (node, &frame) in drawing.nodes.values().zip(layout.frames.values()) {
        if on_a_box(frame) != 1 || is_cropped(frame) {
            return Some(format!("the box of {} is overlapped or cropped", node.id));
        }
    }
    for (edge, route) in drawing.edges.values().zip(layout.routes.values()) {
        let (from, to) = (layout.frames[edge.from], layout.frames[edge.to]);
        let segments = route
            .points
            .windows(2)
            .map(|ends| Rect::between(ends[0], ends[1]));
        let mut pieces = segments.chain(route.label).chain(route.multiplicity);
        let flaw = if pieces.any(|piece| on_a_box(piece) > 0 || is_cropped(piece)) {
            "its line or label is on a box, or cropped"
        } else if route
            .texts()
            .any(|text| on_a_line(text) || on_a_text(text) > 1)
        {
            "its label is on a line or on another label"
        } else if !touches(from, route.points[0]) || !touches(to, *route.points.last()?) {
            "it does not reach its boxes"
        } else if edge.kind.is_inheritance() && to.bottom() > from.y {
            "the parent is not above the child"
        } else {
            continue;
        };
        return Some(format!(
            "{} to {}: {flaw}",
            drawing.nodes[edge.from].id, drawing.nodes[edge.to].id
        ));
    }
    None
}

/// Whether two rectangles overlap. Coordinates are rounded, so an overlap of one pixel is allowed.
fn overlap(a: Rect, b: Rect) -> bool {
    a.x + 1.0 < b.right()
        && b.x + 1.0 < a.right()
        && a.y + 1.0 < b.bottom()
        && b.y + 1.0 < a.bottom()
}

fn touches(frame: Rect, Point { x, y }: Point) -> bool {
    (frame.x - 1.0..=frame.right() + 1.0).contains(&x)
        && (frame.y - 1.0..=frame.bottom() + 1.0).contains(&y)
}
