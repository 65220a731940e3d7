//! Selects the proxy for a URL from `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY`.
//!
//! `NO_PROXY` has no standard, and reqwest supports fewer forms than Node. An unrecognized entry would send the API key
//! and the user's message to the proxy, so this supports every form of Node's `http` and `fetch`, and CIDR blocks.

use std::net::IpAddr;

use ipnet::IpNet;
use reqwest::{Proxy, Url};

use crate::picker::endpoint::Environment;

/// Returns the proxy for `url`, or `None` for a direct connection. Fails when the proxy URL is invalid.
pub fn select_proxy(url: &Url, environment: &Environment) -> Result<Option<Proxy>, String> {
    let (variable_name, proxy) = match url.scheme() {
        "https" => ("HTTPS_PROXY", &environment.https_proxy),
        _ => ("HTTP_PROXY", &environment.http_proxy),
    };
    let is_bypassed = environment.no_proxy.as_deref().is_some_and(|no_proxy| matches_no_proxy(no_proxy, url));
    let proxy = proxy.as_ref().filter(|_| !is_bypassed);
    // The proxy URL may contain a password, so the error omits it.
    proxy.map(Proxy::all).transpose().map_err(|_| format!("{variable_name} must be a proxy URL."))
}

fn matches_no_proxy(no_proxy: &str, url: &Url) -> bool {
    let host = normalize_host(url.host_str().unwrap_or_default());
    let port_suffix = format!(":{}", url.port_or_known_default().unwrap_or_default());
    no_proxy.to_lowercase().split(|c: char| c == ',' || c.is_whitespace()).any(|entry| {
        // An entry with a different port retains its suffix, and therefore matches no host.
        matches_host(normalize_host(entry), host)
            || entry.strip_suffix(&port_suffix).is_some_and(|entry| matches_host(normalize_host(entry), host))
    })
}

/// Strips the brackets of an IPv6 address, or the trailing dot of a hostname.
fn normalize_host(host: &str) -> &str {
    host.trim_start_matches('[').trim_end_matches([']', '.'])
}

fn matches_host(entry: &str, host: &str) -> bool {
    if entry == "*" {
        return true;
    }
    if let Ok(address) = host.parse::<IpAddr>() {
        let (first, last) = entry.split_once('-').unwrap_or((entry, entry));
        let range = first.parse::<IpAddr>().ok().zip(last.parse().ok());
        return range.is_some_and(|(first, last)| (first..=last).contains(&address))
            || entry.parse::<IpNet>().is_ok_and(|network| network.contains(&address));
    }
    let domain = entry.strip_prefix("*.").or(entry.strip_prefix('.')).unwrap_or(entry);
    host.strip_suffix(domain).is_some_and(|prefix| prefix.is_empty() || prefix.ends_with('.'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_no_proxy_matches(url: &str, matching_values: &[&str], non_matching_values: &[&str]) {
        let url = Url::parse(url).unwrap();
        matching_values
            .iter()
            .for_each(|no_proxy| assert!(matches_no_proxy(no_proxy, &url), "{no_proxy:?} should match {url}"));
        non_matching_values
            .iter()
            .for_each(|no_proxy| assert!(!matches_no_proxy(no_proxy, &url), "{no_proxy:?} should not match {url}"));
    }

    #[test]
    fn hostname_matches_itself_or_a_parent_domain() {
        assert_no_proxy_matches(
            "https://llm.corp.test/v1",
            &["*", "LLM.Corp.test", "corp.test", ".corp.test", "*.corp.test", "corp.test.", "*.corp.test:443"],
            &["", ",", ".", "orp.test", "corp", "a.llm.corp.test", "corp.test:80", "corp.test:4443", ":443"],
        );
    }

    #[test]
    fn entries_are_separated_by_commas_or_whitespace() {
        assert_no_proxy_matches(
            "http://llm:8080",
            &["a,llm", "a, llm ,b", "a llm:8080", "a\tllm\nb", "a,*"],
            &["a b", "a;llm"],
        );
    }

    #[test]
    fn ip_address_matches_itself_a_range_or_a_cidr_block() {
        assert_no_proxy_matches(
            "http://10.1.2.3:11434",
            &["*", "10.1.2.3", "10.1.2.3:11434", "10.0.0.0/8", "10.1.2.0-10.1.2.9"],
            &["10.1.2.30", "10.1.2.3:80", "10.2.0.0/16", "10.1.2.4-10.1.2.9", "::/0"],
        );
        assert_no_proxy_matches(
            "http://[::1]:8080",
            &["::1", "[::1]", "[::1]:8080", "0:0::1", "::/127"],
            &["[::1]:80", "::2"],
        );
    }
}
