//! Copies the English grammar to `OUT_DIR` without its comments, which would otherwise be part of the `.wasm`.

use std::{env, error::Error, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let output_directory = env::var("OUT_DIR")?;
    for file in ["words.txt", "sentences.txt", "numbers.txt"] {
        let source_path = format!("../languages/en/{file}");
        println!("cargo::rerun-if-changed={source_path}");
        let source = fs::read_to_string(source_path)?;
        // A comment becomes an empty line, so that errors report the source's line numbers.
        let lines: Vec<_> = source.lines().map(|line| if line.starts_with("//") { "" } else { line }).collect();
        fs::write(Path::new(&output_directory).join(file), lines.join("\n"))?;
    }
    Ok(())
}
