//! The HTTP client, with the same proxy rules and trusted certificates as Node.

mod client;
mod proxy;
mod tls;

pub use self::client::ProviderClient;
