fn main() -> std::process::ExitCode {
    tricksheet::run_command_line()
}
