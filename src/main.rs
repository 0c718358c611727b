//! The `skillratio` program.

// Exact arithmetic allocates small numbers at a rate at which the system's allocator shows.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    skillratio::run_command_line()
}
