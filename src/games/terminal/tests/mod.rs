mod colour;
#[cfg(unix)]
mod panic;
mod picture;
