use std::io::{BufRead, BufReader, Read, Result, Write};
use std::net::TcpListener;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};

use rustls::crypto::ring;
use rustls::pki_types::PrivateKeyDer;
use rustls::{ServerConfig, ServerConnection, StreamOwned};
use tempfile::NamedTempFile;

use super::PATIENCE;

/// An SMTP server on loopback that keeps what it is sent, and offers STARTTLS.
pub struct Smtp {
    pub url: String,
    /// What a client must trust to take up that offer.
    pub certificate: NamedTempFile,
    inbox: Receiver<Mail>,
}

#[derive(Default)]
pub struct Mail {
    /// The commands before `DATA`.
    pub envelope: String,
    /// Its headers as they were sent, and then its body.
    pub text: String,
    pub subject: String,
}

impl Mail {
    /// What follows `#code=` in its link.
    pub fn code(&self) -> String {
        self.text.split_once("#code=").expect(&self.text).1[..32].to_owned()
    }
}

impl Smtp {
    /// It turns away the first `refusals` connections, as a busy server may.
    pub fn start(refusals: usize) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let url = format!("smtp://postman:s%40cret@{}", listener.local_addr().unwrap());
        let (certificate, tls) = self_signed();
        let (deliver, inbox) = channel();
        std::thread::spawn(move || {
            for (number, mut stream) in listener.incoming().flatten().enumerate() {
                if number < refusals {
                    let _ = stream.write_all(b"421 try later\r\n");
                    continue;
                }
                let mut mail = Mail::default();
                let _ = stream.write_all(b"220 localhost\r\n");
                if let Ok(Ending::StartTls) = converse(&mut stream, &mut mail) {
                    let session = ServerConnection::new(tls.clone()).unwrap();
                    let _ = converse(StreamOwned::new(session, stream), &mut mail);
                }
                let _ = deliver.send(mail);
            }
        });
        Self { url, certificate, inbox }
    }

    /// What was said on the next connection that was not turned away.
    pub fn next(&self) -> Mail {
        self.inbox.recv_timeout(PATIENCE).expect("no mail came")
    }
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, and is what the server uses")]
fn self_signed() -> (NamedTempFile, Arc<ServerConfig>) {
    let made = rcgen::generate_simple_self_signed(["127.0.0.1".to_owned()]).unwrap();
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, made.cert.pem()).unwrap();
    let key = PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into());
    let config = ServerConfig::builder_with_provider(Arc::new(ring::default_provider()));
    let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
    (file, Arc::new(config.with_single_cert(vec![made.cert.into()], key).unwrap()))
}

enum Ending {
    Closed,
    StartTls,
}

fn converse(stream: impl Read + Write, mail: &mut Mail) -> Result<Ending> {
    let mut stream = BufReader::new(stream);
    while let Some(line) = stream.by_ref().lines().next().transpose()? {
        let command = line.split(' ').next().unwrap_or_default();
        let reply = match command {
            "EHLO" => "250-localhost\r\n250-STARTTLS\r\n250 AUTH PLAIN\r\n",
            "STARTTLS" => "220 go ahead\r\n",
            "AUTH" => "235 welcome\r\n",
            "QUIT" => "221 bye\r\n",
            "DATA" => {
                stream.get_mut().write_all(b"354 go on\r\n")?;
                let lines = stream.by_ref().lines().map_while(Result::ok);
                let text: Vec<_> = lines.take_while(|line| line != ".").collect();
                let text = text.join("\n");
                let parsed = mail_parser::MessageParser::default().parse(&text).unwrap();
                let (headers, _) = text.split_once("\n\n").unwrap();
                mail.subject = parsed.subject().unwrap().to_owned();
                mail.text = format!("{headers}\n\n{}", parsed.body_text(0).unwrap());
                "250 kept\r\n"
            }
            _ => "250 ok\r\n",
        };
        mail.envelope += &format!("{line}\n");
        stream.get_mut().write_all(reply.as_bytes())?;
        if command == "STARTTLS" {
            return Ok(Ending::StartTls);
        }
    }
    Ok(Ending::Closed)
}
