//! Trusts the same roots as Node: the bundled Mozilla roots and `NODE_EXTRA_CA_CERTS`. No system CA store is required.

use std::sync::Arc;

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, Error, OtherError, RootCertStore, SignatureScheme,
    client::{
        WebPkiServerVerifier,
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_name,
    },
    pki_types::{CertificateDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};

/// `extra_certificates_path` names a PEM file of additional certificates to trust.
pub fn build_tls_config(extra_certificates_path: Option<&str>) -> Result<ClientConfig, Box<dyn std::error::Error>> {
    // An unreadable file is ignored, as in Node, which warns about it at startup.
    let extra_certificates = extra_certificates_path.and_then(|path| CertificateDer::pem_file_iter(path).ok());
    let extra_certificates: Vec<_> = extra_certificates.into_iter().flatten().map_while(Result::ok).collect();
    let mut roots = RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() };
    roots.add_parsable_certificates(extra_certificates.iter().cloned());

    #[allow(deprecated, reason = "ring lacks post-quantum key exchange, but aws-lc does not cross-compile with zig")]
    let provider = Arc::new(rustls::crypto::ring::default_provider());
    let webpki_verifier = WebPkiServerVerifier::builder_with_provider(roots.into(), Arc::clone(&provider)).build()?;
    let mut config = ClientConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .dangerous()
        .with_custom_certificate_verifier(Arc::new(NodeCompatibleVerifier { webpki_verifier, extra_certificates }))
        .with_no_client_auth();
    config.alpn_protocols = vec![b"h2".into(), b"http/1.1".into()];
    Ok(config)
}

/// Standard webpki verification, with one exception. `openssl req -x509` marks a self-signed certificate as a CA, which
/// webpki rejects as an end-entity certificate. Like Node, this accepts it if it is in `extra_certificates`.
#[derive(Debug)]
struct NodeCompatibleVerifier {
    webpki_verifier: Arc<WebPkiServerVerifier>,
    extra_certificates: Vec<CertificateDer<'static>>,
}

impl ServerCertVerifier for NodeCompatibleVerifier {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        intermediates: &[CertificateDer<'_>],
        name: &ServerName<'_>,
        ocsp_response: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        match self.webpki_verifier.verify_server_cert(certificate, intermediates, name, ocsp_response, now) {
            // webpki checks the validity period before it returns this error, so only the server name remains.
            Err(Error::InvalidCertificate(CertificateError::Other(OtherError(error))))
                if error.downcast_ref() == Some(&webpki::Error::CaUsedAsEndEntity) =>
            {
                if !self.extra_certificates.contains(certificate) {
                    return Err(CertificateError::UnknownIssuer.into());
                }
                verify_server_name(&ParsedCertificate::try_from(certificate)?, name)?;
                Ok(ServerCertVerified::assertion())
            }
            result => result,
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.webpki_verifier.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.webpki_verifier.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.webpki_verifier.supported_verify_schemes()
    }
}
