//! Which features are on.

use std::collections::BTreeSet;

use super::Package;
use crate::uml::Error;
use crate::uml::rust::target::Target;

impl Package {
    /// The declared features, and one for each optional dependency that no `dep:` entry names.
    pub fn features(&self) -> BTreeSet<&str> {
        let declared = &self.manifest.features;
        let entries = declared.values().flatten();
        let claimed: BTreeSet<&str> = entries.filter_map(|it| it.strip_prefix("dep:")).collect();
        let optional = self.optional_dependencies().map(|(name, _)| name);
        let implicit = optional.filter(|name| !claimed.contains(name));
        declared
            .keys()
            .map(String::as_str)
            .chain(implicit)
            .collect()
    }

    /// The features that `wanted` names, as `--features` would, and all that they turn on.
    pub fn enabled_features(
        &self,
        wanted: &[&str],
        target: Target,
    ) -> Result<BTreeSet<&str>, Error> {
        let known = self.features();
        let requests = wanted
            .iter()
            .map(|request| self.check_request(request, &known));
        let mut pending: Vec<&str> = requests.collect::<Result<_, _>>()?;
        let mut enabled = BTreeSet::new();
        while let Some(entry) = pending.pop() {
            let name = match entry.split_once('/') {
                // `serde/std` turns on an optional serde, with its feature. `serde?/std` does not.
                Some((dependency, _)) if self.is_optional_on(dependency, target) => dependency,
                Some(_) => continue,
                None => entry,
            };
            if let Some(&name) = known.get(name)
                && enabled.insert(name)
            {
                let implied = self.manifest.features.get(name).into_iter().flatten();
                pending.extend(implied.map(String::as_str));
            }
        }
        Ok(enabled)
    }

    /// Whether `request` is a feature of this package, or of one of its dependencies.
    pub fn takes(&self, request: &str) -> bool {
        self.check_request(request, &self.features()).is_ok()
    }

    /// Checks that `request` names a feature, and returns it as an entry of `[features]` would
    /// spell it.
    fn check_request<'r>(
        &self,
        request: &'r str,
        known: &BTreeSet<&str>,
    ) -> Result<&'r str, Error> {
        let mut feature = request;
        if let Some((owner, its_feature)) = request.split_once('/') {
            let owner = owner.trim_end_matches('?');
            let dependencies = || self.manifest.all_dependencies().map(|it| it.name);
            if dependencies().any(|name| name == owner) {
                return Ok(request);
            }
            if owner != self.name() {
                let owners = dependencies().chain([self.name()]);
                return Err(Error::unknown("package or dependency", owner, owners));
            }
            feature = its_feature;
        }
        if feature == "default" || known.contains(feature) {
            Ok(feature)
        } else {
            Err(Error::unknown("feature", feature, known.iter().copied()))
        }
    }

    fn is_optional_on(&self, dependency: &str, target: Target) -> bool {
        self.optional_dependencies().any(|(name, platform)| {
            name == dependency && platform.is_none_or(|key| target.is_meant_by(key))
        })
    }

    /// The name of each optional dependency, with the platform that it is limited to, if any.
    fn optional_dependencies(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        self.manifest
            .all_dependencies()
            .filter(|it| it.details.optional)
            .map(|it| (it.name, it.platform))
    }
}
