//! Passes strings across the WebAssembly boundary. JavaScript writes a call's inputs consecutively into the input buffer
//! and passes their lengths. The call returns a [`Status`] and stores its output. Rust never dereferences a pointer.

use std::cell::RefCell;

use chat_arbiter_core::Error;

thread_local! {
    static INPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static OUTPUT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// The content of the output. `STATUSES` in `js/wasm/instance.ts` mirrors it.
#[repr(u32)]
pub enum Status {
    /// The call's result.
    Done,
    /// A `PickRequest`.
    NeedsPick,
    /// A `CatalogRequest`.
    NeedsCatalog,
    /// A language code.
    NeedsLanguage,
    /// An error code, a space and the error's message.
    Error,
}

/// Grows the input buffer to `capacity` bytes, and returns its address.
#[unsafe(no_mangle)]
pub extern "C" fn input(capacity: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|input| {
        if input.len() < capacity {
            *input = vec![0; capacity];
        }
        input.as_mut_ptr()
    })
}

/// Returns the address of the last call's output, which is valid until the next call.
#[unsafe(no_mangle)]
pub extern "C" fn output() -> *const u8 {
    OUTPUT.with_borrow(|output| output.as_ptr())
}

/// Returns the length of the last call's output, in bytes.
#[unsafe(no_mangle)]
pub extern "C" fn output_length() -> usize {
    OUTPUT.with_borrow(String::len)
}

/// Runs `call` on the two inputs, and stores its output for JavaScript to read.
pub fn run_call(
    (first_length, second_length): (usize, usize),
    call: impl FnOnce(&[u8], &[u8]) -> Result<(Status, String), Error>,
) -> Status {
    let result = INPUT.with_borrow(|input| {
        let (first, rest) = input.split_at_checked(first_length).unwrap_or_default();
        call(first, rest.get(..second_length).unwrap_or_default())
    });
    let (status, output) = result.unwrap_or_else(|error| (Status::Error, format!("{} {error}", error.code())));
    OUTPUT.set(output);
    status
}
