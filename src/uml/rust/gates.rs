//! Finds the features that must be turned on for a type to exist.
//!
//! The `cfg` condition may be on any module around the type, or inside a macro. So this module does
//! not look for the condition. It reads the source again with other features, until it has a set
//! that is enough and has no needless feature.

use super::manifest::Selection;
use super::target::Target;
use crate::uml::{Model, Source};

/// The features to add to `source` so that its model passes `is_enough`, if any will do that.
pub fn features_for(source: &Source, is_enough: impl Fn(&Model) -> bool) -> Option<Vec<String>> {
    let will_do = |features: &[String]| {
        let mut source = source.clone();
        source.features.extend_from_slice(features);
        source.read().is_ok_and(|it| is_enough(&it.model))
    };
    let mut candidates = candidates(source)?;
    if !will_do(&candidates) {
        return None;
    }
    let mut needed = Vec::new();
    while !will_do(&needed) {
        // Finds the shortest prefix of the candidates that is enough. Its last feature is needed,
        // and the candidates after it are not.
        let lengths: Vec<_> = (1..=candidates.len()).collect();
        let too_short =
            lengths.partition_point(|&it| !will_do(&[&needed, &candidates[..it]].concat()));
        candidates.truncate(too_short + 1);
        needed.insert(0, candidates.pop()?);
    }
    Some(needed)
}

/// Every feature, as `--features` names it. Those that turn on many others, such as `full`, come
/// last.
fn candidates(source: &Source) -> Option<Vec<String>> {
    let selection = Selection::of(source).ok()?;
    let target = Target::new(source.target.as_deref()).ok()?;
    let mut features = Vec::new();
    for package in &selection.packages {
        for feature in package.features() {
            let implied = package.enabled_features(&[feature], target).ok()?.len();
            features.push(match selection.packages.len() {
                1 => (implied, feature.to_owned()),
                _ => (implied, format!("{}/{feature}", package.name())),
            });
        }
    }
    features.sort();
    Some(features.into_iter().map(|(_, name)| name).collect())
}
