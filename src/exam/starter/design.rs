//! What the students design when they get a `--bare` starter, and which of it the tests need.

use std::collections::{BTreeMap, BTreeSet};

use super::Secret;
use super::scope::Scope;
use crate::exam::assignment::Assignment;
use crate::exam::assignment::settings::Expected;
use crate::exam::outline::{Before, Entry, Kind, Outline};
use crate::exam::tokens::words;
use crate::exam::tree::is_below;

pub struct Design<'a> {
    assignment: &'a Assignment,
    /// The outline of the usual starter, without its tests.
    pub outline: Outline,
    /// The indices of the entries that a bare starter does not have.
    pub removed: BTreeSet<usize>,
    /// The indices of the students' entries that the tests or the provided code name.
    pub required: BTreeSet<usize>,
}

/// Each item that the tests need, by a name such as `Square::new`.
pub fn expected(assignment: &Assignment) -> anyhow::Result<BTreeMap<String, Expected>> {
    match &assignment.settings.student_copy {
        Some(copy) => Ok(copy.expected.clone()),
        None => Ok(Design::of(assignment)?.expected()),
    }
}

impl<'a> Design<'a> {
    pub fn of(assignment: &'a Assignment) -> anyhow::Result<Self> {
        let outline = Outline::of(&assignment.starter.files, |path| is_below(path, "src"))?;
        let tests = Outline::of(&assignment.files, |path| is_below(path, "tests"))?;
        let mut design = Self {
            assignment,
            outline,
            removed: BTreeSet::new(),
            required: BTreeSet::new(),
        };
        design.removed = design.indices(|entry| design.is_designed(entry));
        design.keep_what_provided_code_needs();
        design.required = design.required_by(&tests);
        Ok(design)
    }

    pub fn expected(&self) -> BTreeMap<String, Expected> {
        let expected = |entry: &Entry| Expected {
            declaration: entry
                .heading
                .split(" { /*")
                .next()
                .unwrap_or_default()
                .to_owned(),
            file: entry.file.clone(),
        };
        let required = self.required.iter().map(|&at| &self.outline.entries[at]);
        required
            .map(|entry| (entry.path(), expected(entry)))
            .collect()
    }

    /// The entries that a bare starter has.
    pub fn kept(&self) -> impl Iterator<Item = &Entry> {
        let entries = self.outline.entries.iter().enumerate();
        entries.filter_map(|(at, entry)| (!self.removed.contains(&at)).then_some(entry))
    }

    fn indices(&self, is_wanted: impl Fn(&Entry) -> bool) -> BTreeSet<usize> {
        let entries = &self.outline.entries;
        (0..entries.len())
            .filter(|&at| is_wanted(&entries[at]))
            .collect()
    }

    fn is_in_a_students_file(&self, entry: &Entry) -> bool {
        let settings = &self.assignment.settings;
        settings.is_handed_in(&entry.file) && !settings.is_whole(&entry.file)
    }

    /// The body that was taken out of `entry`, if one was.
    pub fn body_of(&self, entry: &Entry) -> Option<&Secret> {
        let mut bodies = self.assignment.starter.blanked.iter();
        bodies.find(|body| body.file == entry.file && body.name == entry.path())
    }

    fn is_blanked(&self, entry: &Entry) -> bool {
        self.body_of(entry).is_some()
    }

    /// Whether `entry` is a function that the teacher wrote and hands out.
    pub fn is_provided_function(&self, entry: &Entry) -> bool {
        let is_added = self.assignment.origins.is_added(&entry.file, &entry.path());
        entry.body.is_some() && !is_added && !self.is_blanked(entry)
    }

    /// Whether the students declare the type or the trait of this `name`. They do not if any of its
    /// methods is provided.
    fn is_their_type(&self, name: &str, file: &str) -> bool {
        let Assignment {
            settings, origins, ..
        } = self.assignment;
        let scope = Scope {
            settings: &settings.starter,
            origins,
        };
        let entries = &self.outline.entries;
        let declarations = entries
            .iter()
            .filter(|entry| entry.is_type_or_trait() && entry.name == name);
        let Some(declared) = declarations.min_by_key(|entry| entry.file != file) else {
            return false;
        };
        let is_member = |entry: &&Entry| {
            entry.owner.as_ref().is_some_and(|owner| owner.name == name)
                && [file, &declared.file].contains(&entry.file.as_str())
        };
        let members = || entries.iter().filter(is_member);
        let is_named = scope.is_to_write(&scope.item(&declared.file, &declared.modules, name));
        self.is_in_a_students_file(declared)
            && (is_named || members().any(|member| self.is_blanked(member)))
            && !members().any(|member| self.is_provided_function(member))
    }

    fn is_designed(&self, entry: &Entry) -> bool {
        if !self.is_in_a_students_file(entry) {
            return false;
        }
        let is_theirs = |name: &str| self.is_their_type(name, &entry.file);
        match (&entry.owner, &entry.kind) {
            (Some(owner), _) => {
                let around = self.outline.position_at(&entry.file, owner.bytes.start);
                around.is_some_and(|at| self.is_designed(&self.outline.entries[at]))
            }
            (None, Kind::Type { .. } | Kind::Trait { .. }) => is_theirs(&entry.name),
            (None, Kind::Impl { of_trait }) => {
                let members = || {
                    self.outline
                        .entries
                        .iter()
                        .filter(|other| entry.contains(other))
                };
                let is_an_arrow = of_trait
                    .as_ref()
                    .is_some_and(|name| self.outline.has_trait(name));
                let is_unwritten = members().any(|member| self.is_blanked(member))
                    || of_trait.as_deref().is_some_and(is_theirs);
                is_theirs(&entry.name)
                    || is_an_arrow
                        && is_unwritten
                        && !members().any(|member| self.is_provided_function(member))
            }
            (None, Kind::MacroCall) => entry
                .mentions
                .iter()
                .any(|mention| is_theirs(&mention.name)),
            (None, Kind::Function { .. }) => {
                entry.name != "main" && !self.is_provided_function(entry)
            }
            (None, Kind::Value) => !self.is_in_a_list_of_modules(entry),
            (None, Kind::Alias | Kind::Import) => false,
        }
    }

    fn is_in_a_list_of_modules(&self, entry: &Entry) -> bool {
        let mut bodies = self.assignment.starter.blanked.iter();
        !bodies.any(|body| body.file == entry.file)
    }

    /// Puts back each private item, and each struct with a private field, that kept code uses.
    /// Nobody could guess those.
    fn keep_what_provided_code_needs(&mut self) {
        loop {
            let is_needed = |entry: &Entry| {
                let users = self
                    .kept()
                    .filter(|user| user.file == entry.file && user.kind != Kind::Import);
                let mut mentions = users.flat_map(|user| &user.mentions);
                match &entry.kind {
                    Kind::Type { private_fields, .. } => mentions.any(|mention| {
                        mention.before == Before::Dot
                            && !mention.is_applied
                            && private_fields.contains(&mention.name)
                    }),
                    Kind::Value | Kind::Function { .. } => {
                        let is_given = entry.kind == Kind::Value || !self.is_blanked(entry);
                        is_given
                            && entry.owner.is_none()
                            && mentions.any(|mention| mention.name == entry.name)
                    }
                    _ => false,
                }
            };
            let mut removed = self.removed.iter().copied();
            let Some(needed) = removed.find(|&at| is_needed(&self.outline.entries[at])) else {
                return;
            };
            // A struct comes back with its own methods, which are then bodies to write.
            let entries = &self.outline.entries;
            let is_its_impl = |entry: &&Entry| {
                entry.kind == Kind::Impl { of_trait: None }
                    && (&entry.file, &entry.name) == (&entries[needed].file, &entries[needed].name)
            };
            let impls: Vec<&Entry> = entries.iter().filter(is_its_impl).collect();
            self.removed.retain(|&at| {
                at != needed && !impls.iter().any(|block| block.contains(&entries[at]))
            });
        }
    }

    fn required_by(&self, tests: &Outline) -> BTreeSet<usize> {
        let is_an_export =
            |entry: &Entry| entry.kind == Kind::Import && self.is_in_a_students_file(entry);
        let users: Vec<&Entry> = self
            .kept()
            .filter(|user| !is_an_export(user))
            .chain(&tests.entries)
            .collect();
        let is_named = |entry: &Entry| {
            users.iter().any(|user| {
                let mut mentions = user
                    .mentions
                    .iter()
                    .filter(|mention| mention.name == entry.name);
                let implements_it =
                    user.implements_a_member() && user.name == entry.name && entry.owner.is_some();
                !entry.contains(user)
                    && (implements_it
                        || mentions.any(|mention| self.outline.may_mean(mention, user, entry)))
            })
        };
        let unlisted = &self.assignment.settings.starter.unlisted;
        let may_be_required = |entry: &Entry| {
            let owner = entry.owner.as_ref();
            let is_of_a_trait = owner.is_some_and(|owner| owner.declared_in.is_some());
            self.is_in_a_students_file(entry)
                && (entry.is_public || is_of_a_trait)
                && !entry.implements_a_member()
                && entry.kind != Kind::Import
                && !unlisted.contains(owner.map_or(&entry.name, |owner| &owner.name))
        };
        let named = self.indices(|entry| may_be_required(entry) && is_named(entry));

        // A method of a struct counts only if the struct does. A signature may name more types.
        let mut required = BTreeSet::new();
        loop {
            let mut types = BTreeSet::new();
            for entry in required.iter().map(|&at: &usize| &self.outline.entries[at]) {
                types.extend(words(&entry.heading));
                types.extend(entry.owner.iter().map(|owner| owner.name.as_str()));
            }
            let counts = |at: &usize| match &self.outline.entries[*at].owner {
                Some(owner) => owner.declared_in.is_some() || types.contains(owner.name.as_str()),
                None => true,
            };
            let mut more = self.indices(|entry| {
                may_be_required(entry)
                    && entry.is_type_or_trait()
                    && types.contains(entry.name.as_str())
            });
            more.extend(named.iter().copied().filter(counts));
            if more == required {
                return required;
            }
            required = more;
        }
    }
}
