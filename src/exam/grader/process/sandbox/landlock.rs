//! Landlock, with which a process gives up every file but those that it names.

use anyhow::Context;
use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    Scope, path_beneath_rules,
};

use super::SYSTEM;
use super::confinement::Confinement;

/// The version in Linux 5.19. Before it, a file could not be moved to another folder, which rustc
/// needs.
const OLDEST: ABI = ABI::V2;
/// The version in Linux 6.12. On an older kernel, seccomp makes up for what is missing.
const NEWEST: ABI = ABI::V6;

const DEVICES: [&str; 4] = ["/dev/null", "/dev/zero", "/dev/random", "/dev/urandom"];

/// Leaves this process, and all that it starts, only the files of `job`.
pub fn restrict(job: &Confinement) -> anyhow::Result<()> {
    let (read, all) = (AccessFs::from_read(NEWEST), AccessFs::from_all(NEWEST));
    Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(OLDEST))
        .ok()
        .context("this kernel has no Landlock, or one from before Linux 5.19")?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(all)?
        .scope(Scope::Signal)?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&job.readable, read))?
        .add_rules(path_beneath_rules(DEVICES, read | AccessFs::WriteFile))?
        .add_rules(path_beneath_rules([&job.scratch], all))?
        .restrict_self()?;
    Ok(())
}

/// Whether this kernel's Landlock stops a signal from leaving the sandbox.
pub fn guards_signals() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    strict.scope(Scope::Signal).is_ok()
}
