//! The same choice of code in two versions of a project.
//!
//! A package, a binary, a library or a feature may exist in only one of the versions. That is a
//! change to report, and not a mistake in the arguments.

use super::workspace::Workspace;
use super::{Package, read_manifest, spec};
use crate::uml::Source;

/// Two sources that differ only in their paths, each without what only the other's version has. A
/// source is `None` if nothing is left of it. A name that neither version has is kept, so that
/// reading reports it.
pub fn match_versions(old: &Source, new: &Source) -> [Option<Source>; 2] {
    let (Some(before), Some(after)) = (Version::at(old), Version::at(new)) else {
        return [Some(old.clone()), Some(new.clone())];
    };
    [before.narrowed(&after), after.narrowed(&before)]
}

struct Version<'a> {
    source: &'a Source,
    /// The packages that `-p` can name.
    reachable: Vec<Package>,
    /// The packages that are drawn without `-p`, or besides it.
    usual: Vec<Package>,
}

impl<'a> Version<'a> {
    /// Gives `None` if the source is no cargo project, or if its manifests cannot be read.
    fn at(source: &'a Source) -> Option<Self> {
        let (path, manifest) = read_manifest(&source.path).ok()?;
        let workspace = Workspace::around(&path, &manifest).ok()?;
        let usual = match (source.workspace, specs(source).next()) {
            (true, _) => workspace.members().ok()?,
            (false, Some(_)) => Vec::new(),
            (false, None) => vec![Package::find(&path, None, source.bin.as_deref()).ok()?],
        };
        Some(Self {
            source,
            reachable: workspace.reachable_packages().ok()?,
            usual,
        })
    }

    fn narrowed(&self, other: &Self) -> Option<Source> {
        let (here, there) = (self.chosen(other), other.chosen(self));
        let is_only_there =
            |has: &dyn Fn(&Package) -> bool| !here.iter().any(has) && there.iter().any(has);
        let mut source = Source {
            package: None,
            packages: self.specs(other),
            names_crates: self.is_several(&here) || other.is_several(&there),
            ..self.source.clone()
        };
        if here.is_empty() && source.packages.is_empty() && !there.is_empty() {
            return None;
        }

        let features = self.source.named_features();
        let features = features.filter(|name| !is_only_there(&|package| package.takes(name)));
        source.features = features.map(str::to_owned).collect();
        let new_binary = |name: &mut String| is_only_there(&|package| package.has_binary(name));
        if source.bin.take_if(new_binary).is_some() && !source.lib {
            return None;
        }
        let lacks_library = is_only_there(&|package| package.library().is_some());
        (!source.lib || source.bin.is_some() || !lacks_library).then_some(source)
    }

    /// The arguments of `-p` for this version. One that suits only the `other` version, such as
    /// `shop@2`, is replaced by the names of its packages, if this version has them.
    fn specs(&self, other: &Self) -> Vec<String> {
        let mut kept = Vec::new();
        for spec in specs(self.source) {
            let there = other.named(spec);
            if there.is_empty() || !self.named(spec).is_empty() {
                kept.push(spec.clone());
            } else {
                let names = there.iter().map(|package| package.name().to_owned());
                kept.extend(names.filter(|name| !self.named(name).is_empty()));
            }
        }
        kept
    }

    fn chosen(&self, other: &Self) -> Vec<Package> {
        let named = self.specs(other).into_iter();
        let named = named.flat_map(|spec| self.named(&spec));
        named.chain(self.usual.iter().cloned()).collect()
    }

    fn named(&self, spec: &str) -> Vec<Package> {
        spec::select(spec, self.reachable.clone()).unwrap_or_default()
    }

    /// Whether the source asks for several crates, so that the ids of types name their crates.
    fn is_several(&self, chosen: &[Package]) -> bool {
        let Source { bin, lib, .. } = self.source;
        let is_drawn = |package: &&Package| bin.iter().all(|name| package.has_binary(name));
        let is_with_library = *lib && bin.is_some();
        is_with_library
            || specs(self.source).count() > 1
            || chosen.iter().filter(is_drawn).count() > 1
    }
}

fn specs(source: &Source) -> impl Iterator<Item = &String> {
    source.package.iter().chain(&source.packages)
}
