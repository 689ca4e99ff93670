//! The `penguin` program.

fn main() -> std::process::ExitCode {
    penguin_impact::cli::main()
}
