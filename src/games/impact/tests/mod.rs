mod rules;
mod screen;
