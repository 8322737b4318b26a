//! rust-embed notices when a file that it holds changes, but not when one is added.

fn main() {
    println!("cargo::rerun-if-changed=../www");
}
