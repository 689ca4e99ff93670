//! The rules: the characters, their gear, one battle, and the five levels.

pub mod balance;
pub mod battle;
pub mod config;
pub mod event;
pub mod game;
pub mod gear_file;
pub mod model;
