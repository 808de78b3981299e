//! The site on localhost, for trying it.

use std::net::Ipv4Addr;

use anyhow::{Context, anyhow};
use tiny_http::{Header, Response, Server};

use crate::bundle::Files;

pub fn run(site: &Files, port: u16) -> anyhow::Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(|cause| anyhow!(cause));
    let server = server.with_context(|| format!("port {port} is not free: try --port"))?;
    println!("serving http://{}/", server.server_addr());
    for request in server.incoming_requests() {
        let path = request.url().split('?').next().unwrap_or_default().trim_start_matches('/');
        let name = if path.is_empty() { "index.html" } else { path };
        let response = match site.get(name) {
            Some(bytes) => Response::from_data(bytes.clone()).with_header(content_type(name)?),
            None => Response::from_string("not found").with_status_code(404),
        };
        // A browser may hang up half way.
        let _ = request.respond(response);
    }
    Ok(())
}

fn content_type(name: &str) -> anyhow::Result<Header> {
    let kind = mime_guess::from_path(name).first_or_octet_stream();
    Header::from_bytes("Content-Type", kind.as_ref()).map_err(|()| anyhow!("{kind} is not ASCII"))
}
