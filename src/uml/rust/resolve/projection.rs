//! Normalises an associated type such as `<A as T>::Out`, where the crate has the `impl` that
//! defines it.

use std::collections::{HashMap, HashSet};
use std::iter;

use super::types::{Expansion, Head, Site, Ty, TyId, Types};
use crate::uml::TypeKind;
use crate::uml::rust::outline::{Alias, Impl};
use crate::uml::rust::tree::{Declared, Tree};

/// An `impl`, and one of the associated types that it gives.
#[derive(Clone, Copy)]
pub struct Provider<'a> {
    block: &'a Declared<Impl>,
    alias: &'a Alias,
}

impl<'a> Provider<'a> {
    pub fn by_name(tree: &'a Tree) -> HashMap<&'a str, Vec<Self>> {
        let mut providers: HashMap<_, Vec<_>> = HashMap::new();
        for block in &tree.impls {
            for alias in &block.item.associated_types {
                providers
                    .entry(alias.name.as_str())
                    .or_default()
                    .push(Self { block, alias });
            }
        }
        providers
    }
}

/// An `impl` that applies, and what its parameters then stand for.
struct Match<'a> {
    alias: &'a Alias,
    site: Site<'a>,
    is_blanket: bool,
    parameter_count: usize,
}

/// For each parameter of an `impl`, by its position, the type that it has been matched with.
type Captures<'a> = HashMap<usize, TyId<'a>>;

impl<'a> Types<'_, 'a> {
    /// The associated type `name` of `subject`. Unless exactly one `impl` gives it, the result is
    /// an unknown type, which holds nothing.
    pub fn project(
        &mut self,
        subject: TyId<'a>,
        of_trait: Option<TyId<'a>>,
        name: &'a str,
        arguments: Vec<TyId<'a>>,
    ) -> TyId<'a> {
        if let Head::Parameter(..) | Head::Projection(_) = self.all[subject].head {
            // The subject is generic, so the projection stays unresolved until its arguments are
            // known.
            let of_trait = of_trait.unwrap_or_else(|| self.mention(Vec::new()));
            return self.make(
                Head::Projection(name),
                [vec![subject, of_trait], arguments].concat(),
            );
        }
        let what = Expansion::Projection(subject, of_trait, name, arguments.clone());
        self.expand(what, |types| {
            match types.only_match(subject, of_trait, name) {
                Some(Match { alias, site, .. }) => {
                    let site = site.with(&alias.generics.parameters, &arguments);
                    types.resolve(&site, &alias.target)
                }
                // The subject counts as mentioned only in `<A as T>::Out`, where the author wrote
                // its name. In `Self::Out` it does not.
                None => types.mention(of_trait.map(|_| subject).into_iter().collect::<Vec<_>>()),
            }
        })
    }

    /// `generic`, with `arguments` in the place of its parameters.
    pub fn instantiate(&mut self, generic: TyId<'a>, arguments: &[TyId<'a>]) -> TyId<'a> {
        self.expand(Expansion::Instance(generic, arguments.to_vec()), |types| {
            let Ty { head, parts } = types.all[generic].clone();
            let parts: Vec<_> = parts
                .into_iter()
                .map(|it| types.instantiate(it, arguments))
                .collect();
            match (head, parts.as_slice()) {
                (Head::Parameter(position, _), _) if let Some(&given) = arguments.get(position) => {
                    given
                }
                (Head::Projection(name), [subject, of_trait, rest @ ..]) => {
                    let is_written = !matches!(types.all[*of_trait].head, Head::Compound(_));
                    types.project(
                        *subject,
                        is_written.then_some(*of_trait),
                        name,
                        rest.to_vec(),
                    )
                }
                _ => types.make(head, parts),
            }
        })
    }

    fn only_match(
        &mut self,
        subject: TyId<'a>,
        of_trait: Option<TyId<'a>>,
        name: &str,
    ) -> Option<Match<'a>> {
        // Inside a trait, `Self` may be any implementor, so no `impl` can be chosen.
        if let Head::Own(id) = self.all[subject].head
            && self.names.tree.types[id].item.kind == TypeKind::Trait
        {
            return None;
        }
        let providers = self.providers.get(name)?.clone();
        let mut matches: Vec<Match<'a>> = providers
            .into_iter()
            .filter_map(|provider| self.try_match(provider, subject, of_trait))
            .collect();
        // Bounds are not checked, so the most specific `impl` is chosen. rustc allows no overlap,
        // so if an `impl` for this very type exists, the bounds of a more general one must rule
        // that type out.
        let generality = |it: &Match<'_>| (it.is_blanket, it.parameter_count);
        let least = matches.iter().map(generality).min()?;
        matches.retain(|it| generality(it) == least && (of_trait.is_some() || !it.is_blanket));
        matches.pop().filter(|_| matches.is_empty())
    }

    fn try_match(
        &mut self,
        Provider { block, alias }: Provider<'a>,
        subject: TyId<'a>,
        of_trait: Option<TyId<'a>>,
    ) -> Option<Match<'a>> {
        let parameters = &block.item.generics.parameters;
        let site = self.inside(Site::new(block.module), parameters);
        let pattern = self.resolve(&site, &block.item.for_type);
        let mut captures = Captures::new();
        self.unify(pattern, subject, &mut captures)?;
        if let Some(wanted) = of_trait {
            let site = site.with_self(pattern);
            let implemented = self.resolve_trait(&site, block.item.of_trait.as_ref()?, pattern);
            self.unify_traits((implemented, pattern), (wanted, subject), &mut captures)?;
        }

        let unknown = self.mention(Vec::new());
        let captured = |position| captures.get(&position).copied().unwrap_or(unknown);
        let arguments: Vec<_> = (0..parameters.len()).map(captured).collect();
        Some(Match {
            alias,
            site: Site::new(block.module)
                .with(parameters, &arguments)
                .with_self(subject),
            is_blanket: matches!(self.all[pattern].head, Head::Parameter(..)),
            parameter_count: parameters.len(),
        })
    }

    /// Matches two traits and their arguments. Each comes with the type that implements it, which
    /// fills in a missing argument, as `Add` means `Add<Self>`.
    fn unify_traits(
        &self,
        (pattern, pattern_subject): (TyId<'a>, TyId<'a>),
        (actual, subject): (TyId<'a>, TyId<'a>),
        captures: &mut Captures<'a>,
    ) -> Option<()> {
        let (pattern, actual) = (&self.all[pattern], &self.all[actual]);
        if pattern.head != actual.head {
            return None;
        }
        (0..pattern.parts.len().max(actual.parts.len())).try_for_each(|index| {
            let expected = pattern.parts.get(index).unwrap_or(&pattern_subject);
            self.unify(
                *expected,
                *actual.parts.get(index).unwrap_or(&subject),
                captures,
            )
        })
    }

    /// Succeeds if `actual` is `pattern` with a type in the place of each parameter.
    fn unify(
        &self,
        pattern: TyId<'a>,
        actual: TyId<'a>,
        captures: &mut Captures<'a>,
    ) -> Option<()> {
        let mut seen = HashSet::new();
        let mut pairs = vec![(pattern, actual)];
        while let Some((pattern, actual)) = pairs.pop() {
            let (expected, found) = (&self.all[pattern], &self.all[actual]);
            if let Head::Parameter(position, _) = expected.head {
                if *captures.entry(position).or_insert(actual) != actual {
                    return None;
                }
            } else if expected.head == found.head && expected.parts.len() == found.parts.len() {
                let parts = iter::zip(&expected.parts, &found.parts).map(|(&a, &b)| (a, b));
                pairs.extend(parts.filter(|&pair| seen.insert(pair)));
            } else {
                return None;
            }
        }
        Some(())
    }
}
