//! Guessing which name was meant.

/// The one of the `known` names that has the smallest edit distance from `name`.
pub fn nearest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let name = name.to_lowercase();
    // A path is also compared by its last part alone, so `prise` finds `order_test::price`.
    let distance = |path: &&str| {
        let path = path.to_lowercase();
        let last = path.rsplit([':', '/']).next().unwrap_or_default();
        strsim::osa_distance(&name, &path).min(strsim::osa_distance(&name, last))
    };
    known.into_iter().min_by_key(distance)
}

/// A sentence about a `name` that is not among the `known` ones.
pub fn unknown<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    match nearest(name, known) {
        Some(nearest) => format!("there is no {what} `{name}`. Did you mean `{nearest}`?"),
        None => format!(
            "there is no {what} `{name}`, and there are no others to choose from; leave it out"
        ),
    }
}
