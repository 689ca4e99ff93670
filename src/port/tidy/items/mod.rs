//! The passes that change or add whole items.

pub mod constant_thread_locals;
pub mod default_impls;
pub mod derived_equality;
pub mod private_bases;
