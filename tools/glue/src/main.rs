//! `glue MODULE.wasm FOLDER`: wasm-bindgen's last step, at the version in `Cargo.lock`.

use anyhow::bail;
use wasm_bindgen_cli_support::Bindgen;

fn main() -> anyhow::Result<()> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else { bail!("expected a module and a folder") };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).web(true)?.typescript(true);
    bindgen.demangle(false).remove_name_section(true).generate(folder)
}
