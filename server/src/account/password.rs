//! Argon2id with 19 MiB and two passes, a few at a time and off the async runtime.

use std::sync::Arc;

use argon2::Argon2;
use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use outflank_shared::protocol::{ErrorCode, PASSWORD_MAX_CHARS, PASSWORD_MIN_CHARS};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use unicode_normalization::UnicodeNormalization;

use crate::refusal::Refusal;
use crate::text;

const MAX_AT_ONCE: usize = 4;

/// A few seconds' work for each hasher. Past that, a caller is refused at once.
const WAITING_EACH: usize = 128;

pub struct Hashers {
    working: Arc<Semaphore>,
    waiting: Semaphore,
}

/// Permission to use one hasher. The hashing thread holds it too, so it is not given back early
/// when the caller hangs up.
pub struct Turn(Arc<OwnedSemaphorePermit>);

impl Hashers {
    /// Half the cores are left to the games.
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let at_once = (cores / 2).clamp(1, MAX_AT_ONCE);
        Self {
            working: Arc::new(Semaphore::new(at_once)),
            waiting: Semaphore::new(at_once * WAITING_EACH),
        }
    }

    pub async fn turn(&self) -> Result<Turn, Refusal> {
        let busy = || Refusal::new(ErrorCode::Unavailable, text::refusal::server_busy());
        let _place = self.waiting.try_acquire().map_err(|_| busy())?;
        Ok(Turn(Arc::new(self.working.clone().acquire_owned().await.map_err(|_| busy())?)))
    }

    /// The hash of a password that someone has just chosen, if it will do.
    pub async fn hash_new(&self, password: &str) -> Result<String, Refusal> {
        let length = password.chars().count();
        if !(PASSWORD_MIN_CHARS..=PASSWORD_MAX_CHARS).contains(&length) {
            return Err(Refusal::new(
                ErrorCode::BadRequest,
                text::refusal::password_length(PASSWORD_MIN_CHARS, PASSWORD_MAX_CHARS, length),
            ));
        }
        self.turn().await?.run(password, hash).await?.ok_or_else(failed)
    }
}

impl Turn {
    /// With no hash it takes just as long, so that the time does not tell who has an account.
    pub async fn verify(&self, password: &str, stored: Option<&str>) -> Result<bool, Refusal> {
        let stored = stored.and_then(|stored| PasswordHash::new(stored).ok());
        let verify = move |password: &[u8]| match stored {
            Some(stored) => Argon2::default().verify_password(password, &stored).is_ok(),
            None => {
                std::hint::black_box(hash(password));
                false
            }
        };
        self.run(password, verify).await
    }

    async fn run<T: Send + 'static>(
        &self,
        password: &str,
        work: impl FnOnce(&[u8]) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        // Keyboards differ in how they spell one accented letter.
        let password: String = password.nfkc().collect();
        let permit = self.0.clone();
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work(password.as_bytes())
        });
        task.await.map_err(|_| failed())
    }
}

fn hash(password: &[u8]) -> Option<String> {
    Some(Argon2::default().hash_password(password).ok()?.to_string())
}

fn failed() -> Refusal {
    Refusal::new(ErrorCode::Internal, text::refusal::password_not_hashed())
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[tokio::test]
    async fn a_full_queue_refuses_at_once() {
        let hashers = Hashers { working: Arc::new(Semaphore::new(1)), waiting: Semaphore::new(1) };
        let working = hashers.turn().await.unwrap();
        let mut waiting = Box::pin(hashers.turn());
        assert!((&mut waiting).now_or_never().is_none());
        assert_eq!(hashers.turn().await.err().unwrap().code(), ErrorCode::Unavailable);
        drop(working);
        assert!(waiting.await.is_ok());
    }
}
