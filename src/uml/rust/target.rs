//! The `cfg` options of a debug build for one kind of machine.

use std::env::consts::{ARCH, OS};

use cfg_expr::targets::{ALL_BUILTINS, Endian, TargetInfo, get_builtin_target_by_triple};

use super::syntax::cfg::Cfg;
use crate::uml::Error;

/// One of rustc's built-in targets.
#[derive(Debug, Clone, Copy)]
pub struct Target(&'static TargetInfo);

impl Target {
    /// The target with this triple, or else this machine.
    pub fn new(triple: Option<&str>) -> Result<Self, Error> {
        let found = match triple {
            None | Some("host-tuple") => this_machine(),
            Some(triple) => get_builtin_target_by_triple(triple),
        };
        found.map(Self).ok_or_else(|| {
            let known = ALL_BUILTINS.iter().map(|target| target.triple.as_str());
            Error::unknown("target", triple.unwrap_or(ARCH), known)
        })
    }

    /// Whether the key of a `[target.KEY.dependencies]` table means this target.
    pub fn is_meant_by(self, key: &str) -> bool {
        match key.strip_prefix("cfg") {
            Some(condition) => self.cfg().holds(&format!("all{condition}")),
            None => key == self.0.triple.as_str(),
        }
    }

    pub fn cfg(self) -> Cfg {
        let (target, mut cfg) = (self.0, Cfg::default());
        let endian = match target.endian {
            Endian::big => "big",
            Endian::little => "little",
        };
        for (key, value) in [
            ("target_arch", target.arch.as_str()),
            ("target_os", text_or(&target.os, "none")),
            ("target_env", text_or(&target.env, "")),
            ("target_abi", text_or(&target.abi, "")),
            ("target_vendor", text_or(&target.vendor, "unknown")),
            ("target_endian", endian),
            ("target_pointer_width", &target.pointer_width.to_string()),
            ("panic", target.panic.as_str()),
        ] {
            cfg.set(key, Some(value));
        }
        for family in target.families.iter().map(|family| family.as_str()) {
            cfg.set("target_family", Some(family));
            if matches!(family, "unix" | "windows") {
                cfg.set(family, None);
            }
        }
        for size in target.has_atomics.iter() {
            cfg.set("target_has_atomic", Some(&size.to_string()));
        }
        for feature in self.baseline_features() {
            cfg.set("target_feature", Some(feature));
        }
        cfg.set("debug_assertions", None);
        cfg
    }

    /// The CPU features that all ordinary targets of this architecture have. They are listed here
    /// because the table of built-in targets does not have them.
    fn baseline_features(self) -> &'static [&'static str] {
        match self.0.triple.as_str().split('-').next() {
            _ if matches!(text_or(&self.0.os, "none"), "none" | "uefi") => &[],
            Some("x86_64" | "i686") => &["fxsr", "sse", "sse2"],
            Some("aarch64") => &["neon"],
            _ => &[],
        }
    }
}

/// A program cannot ask for its own triple, so this finds the built-in target that is most like the
/// one for which it was compiled.
fn this_machine() -> Option<&'static TargetInfo> {
    let likeness = |target: &&TargetInfo| {
        let env = text_or(&target.env, "");
        [
            u32::from(target.pointer_width) == usize::BITS,
            (target.endian == Endian::little) == cfg!(target_endian = "little"),
            (env == "gnu") == cfg!(target_env = "gnu"),
            (env == "musl") == cfg!(target_env = "musl"),
            (env == "msvc") == cfg!(target_env = "msvc"),
            target.abi.is_none() == cfg!(target_abi = ""),
            matches!(text_or(&target.vendor, ""), "unknown" | "pc" | "apple"),
        ]
    };
    let candidates = ALL_BUILTINS
        .iter()
        .filter(|target| target.arch.as_str() == ARCH && text_or(&target.os, "") == OS);
    // The list is reversed because `max_by_key` takes the last of several equally good targets, and
    // the plainest triple comes first in the list.
    candidates.rev().max_by_key(likeness)
}

fn text_or<'a>(value: &'a Option<impl AsRef<str>>, default: &'a str) -> &'a str {
    value.as_ref().map_or(default, AsRef::as_ref)
}
