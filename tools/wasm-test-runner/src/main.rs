//! Runs a wasm test binary in a browser. It is a crate apart from `xtask` so that
//! `cargo xtask play` does not compile its web server and HTTP client.

fn main() -> anyhow::Result<()> {
    wasm_bindgen_cli::wasm_bindgen_test_runner::run_cli_with_args(std::env::args_os())
}
