//! The Java that is rewritten as simpler Java while it is typed.

mod class_starts;
mod constructors;
mod enum_construction;
mod enums;
mod for_each;
mod implicit;
pub mod inner_classes;
mod iterators;
mod library_interfaces;
mod object_methods;
