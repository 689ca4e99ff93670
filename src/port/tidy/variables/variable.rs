//! A variable, and how each place that mentions it uses it.

use crate::port::rust::Pattern;

pub struct Variable<'a> {
    /// The smallest pattern that declares it.
    pub pattern: &'a mut Pattern,
    /// Whether it is the whole pattern of a `let`, or of a function's parameter.
    pub stands_alone: bool,
    pub mentions: Vec<(&'a mut String, Usage)>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Read,
    /// It is all of the left side of an assignment.
    Assigned,
    /// It may be read, and it may be changed.
    Changed,
}

impl Variable<'_> {
    pub fn name(&self) -> &str {
        match &*self.pattern {
            Pattern::Variable { name, .. } | Pattern::Named(name, _) => name,
            _ => "_",
        }
    }

    pub fn rename(&mut self, new_name: &str) {
        if let Pattern::Variable { name, .. } | Pattern::Named(name, _) = self.pattern {
            new_name.clone_into(name);
        }
        for (name, _) in &mut self.mentions {
            new_name.clone_into(name);
        }
    }

    pub fn is_only(&self, usage: Usage) -> bool {
        self.mentions.iter().all(|(_, found)| *found == usage)
    }
}

impl Usage {
    pub fn changed_if(is_changed: bool) -> Self {
        if is_changed {
            Self::Changed
        } else {
            Self::Read
        }
    }
}
