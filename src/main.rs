fn main() -> std::process::ExitCode {
    floodmark::__private::main()
}
