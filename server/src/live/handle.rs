//! The way to an actor.

use std::time::{Duration, Instant};

use outflank_shared::protocol::ErrorCode;
use tokio::sync::{mpsc, oneshot};
use tokio::time::sleep;

use super::service::{Command, Summary};
use super::{ClusterMessage, Scene, Service};
use crate::id::NodeId;
use crate::refusal::Refusal;
use crate::text;

const RETRY_AFTER: Duration = Duration::from_millis(500);

/// Something to do with a view, in its actor's task.
type Action<S> = Box<dyn FnOnce(&mut <S as Service>::View, &Scene<'_, S>) + Send>;

/// What an actor is asked or told.
pub(super) enum Input<S: Service> {
    /// Decide, store and show, and then reply.
    Command(Command<S>, oneshot::Sender<Result<(), Refusal>>),
    /// Act on the view, and show what that changed.
    Act(Action<S>),
    /// Act on a view that is up to date with what other nodes had stored by `asked_at`.
    Look { asked_at: Instant, action: Action<S> },
    /// The same for a list, which is no reason for the machine to stay awake.
    Summarise { asked_at: Instant, reply: oneshot::Sender<Summary<S>> },
    /// A message came over the bus.
    Heard { sender: NodeId, message: ClusterMessage },
    /// An outage has begun or ended, which the view may want to show.
    Show,
    /// The store says that it is time to look at the machine. The log may have grown.
    Due,
    /// Storage was disturbed: the log, the clocks and who is where are all in doubt.
    Resync,
}

/// Inputs are boxed because a channel allocates room for 32 at once. It needs no bound: each
/// socket waits for one answer before it reads its next message.
pub(super) type Inbox<S> = mpsc::UnboundedReceiver<Box<Input<S>>>;

/// A cheap way to reach a machine. The machine stays awake while anyone holds one.
pub struct Handle<S: Service>(mpsc::UnboundedSender<Box<Input<S>>>);

/// An actor's way to itself, which does not keep it awake.
pub(super) struct WeakHandle<S: Service>(mpsc::WeakUnboundedSender<Box<Input<S>>>);

impl<S: Service> Clone for Handle<S> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<S: Service> Handle<S> {
    pub(super) fn new() -> (Self, Inbox<S>) {
        let (sender, inbox) = mpsc::unbounded_channel();
        (Self(sender), inbox)
    }

    pub(super) fn downgrade(&self) -> WeakHandle<S> {
        WeakHandle(self.0.downgrade())
    }

    /// Succeeds once whatever the command changed is stored and on its way to every socket.
    pub async fn command(&self, command: Command<S>) -> Result<(), Refusal> {
        self.request(|reply| Input::Command(command, reply)).await?
    }

    /// Sends a command until it succeeds. It is for those that fail only when storage does.
    pub async fn insist(&self, command: Command<S>) {
        while self.command(command.clone()).await.is_err() {
            sleep(RETRY_AFTER).await;
        }
    }

    /// Changes the view, without waiting for that.
    pub fn tell(&self, change: impl FnOnce(&mut S::View) + Send + 'static) {
        self.send(Input::Act(Box::new(|view, _| change(view))));
    }

    /// Changes the view, and gives the outcome.
    pub async fn ask<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut S::View, &Scene<'_, S>) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.request(|reply| Input::Act(replying(change, reply))).await
    }

    /// Reads the machine as it is stored now. While storage is away, as it was last known.
    pub async fn look<T: Send + 'static>(
        &self,
        read: impl FnOnce(&mut S::View, &Scene<'_, S>) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let asked_at = Instant::now();
        self.request(|reply| Input::Look { asked_at, action: replying(read, reply) }).await
    }

    pub(super) async fn summary(&self) -> Result<Summary<S>, Refusal> {
        self.request(|reply| Input::Summarise { asked_at: Instant::now(), reply }).await
    }

    /// An actor that has stopped drops the input, and with it any reply that is awaited.
    pub(super) fn send(&self, input: Input<S>) {
        let _ = self.0.send(Box::new(input));
    }

    async fn request<T>(
        &self,
        input: impl FnOnce(oneshot::Sender<T>) -> Input<S>,
    ) -> Result<T, Refusal> {
        let (reply, answer) = oneshot::channel();
        self.send(input(reply));
        answer
            .await
            .map_err(|_| Refusal::new(ErrorCode::Unavailable, text::refusal::room_stopped()))
    }
}

fn replying<S: Service, T: Send + 'static>(
    action: impl FnOnce(&mut S::View, &Scene<'_, S>) -> T + Send + 'static,
    reply: oneshot::Sender<T>,
) -> Action<S> {
    Box::new(|view, scene| drop(reply.send(action(view, scene))))
}

impl<S: Service> WeakHandle<S> {
    pub fn upgrade(&self) -> Option<Handle<S>> {
        self.0.upgrade().map(Handle)
    }

    /// Whether the registry's own handle is the only one.
    pub fn is_unused(&self) -> bool {
        self.0.strong_count() <= 1
    }
}
