//! What a feature adds to its pure state machine to bring it to life.

use std::time::Duration;

use super::handle::WeakHandle;
use super::{ClusterMessage, Handle, Node, Topic};
use crate::id::NodeId;
use crate::machine::{Machine, Record};
use crate::store::Index;
use crate::time::{Moment, Outage};

pub type Id<S> = <<S as Service>::Machine as Machine>::Id;
pub type Command<S> = <<S as Service>::Machine as Machine>::Command;
pub type Event<S> = <<S as Service>::Machine as Machine>::Event;
pub type Context<'a, S> = <<S as Service>::Machine as Machine>::Context<'a>;
pub type Debt<S> = <<S as Service>::Machine as Machine>::Debt;
pub type Summary<S> = <<S as Service>::Machine as Machine>::Summary;

/// One kind of machine, as a node runs it. Actors call these methods, which must not block.
pub trait Service: Sized + Send + Sync + 'static {
    type Machine: Machine;

    /// What one awake machine has beside its log, such as who is connected and what they are shown.
    type View: Default + Send + Sync;

    /// The context for a decision that is made now.
    fn context<'a>(
        &'a self,
        view: &mut Self::View,
        machine: &Self::Machine,
        now: Moment,
        outages: &'a [Outage],
    ) -> Context<'a, Self>;

    /// Its `wake_at` may be too early, if that makes it change less often.
    fn index(&self, machine: &Self::Machine) -> Index;

    /// When a machine that nobody attends must really be woken.
    fn wake_at(&self, machine: &Self::Machine, _outages: &[Outage]) -> Option<Moment> {
        self.index(machine).wake_at
    }

    /// The topics whose lists show this machine.
    fn topics(&self, machine: &Self::Machine) -> impl Iterator<Item = Topic>;

    /// What a list shows of an awake machine. The view may add what the log does not hold.
    fn summary(&self, _view: &Self::View, machine: &Self::Machine) -> Summary<Self> {
        machine.summary()
    }

    /// The topic to tell, if what the view adds to the summary has changed since the last call.
    fn take_summary_change(&self, _view: &mut Self::View) -> Option<Topic> {
        None
    }

    /// Brings the view up to date. Returns when to call it again, if the machine stays as it is.
    fn show(&self, view: &mut Self::View, scene: &Scene<'_, Self>) -> Option<Moment>;

    /// This node has stored a record.
    fn committed(&self, _record: &Record<Event<Self>>) {}

    /// The same machine's view on another node has something to say.
    fn hear(
        &self,
        _view: &mut Self::View,
        _scene: &Scene<'_, Self>,
        _sender: NodeId,
        _message: ClusterMessage,
    ) {
    }

    /// Messages may have been lost, and there may have been an outage.
    fn resync(&self, _view: &mut Self::View, _scene: &Scene<'_, Self>) {}
}

/// An awake machine at one moment, as its view sees it. All of it is stored already.
pub struct Scene<'a, S: Service> {
    pub service: &'a S,
    pub id: Id<S>,
    pub machine: &'a S::Machine,
    pub context: Context<'a, S>,
    pub now: Moment,
    /// How often the store's log has replaced this node's. The machine's own counters may then
    /// repeat.
    pub replacements: u32,
    /// How long to put off work that the node which stored the last record is doing already.
    pub job_delay: Duration,
    pub(super) node: &'a Node,
    pub(super) own: &'a WeakHandle<S>,
}

impl<S: Service> Scene<'_, S> {
    /// A handle for a job. It keeps the machine awake. `None` once the actor is stopping.
    pub fn handle(&self) -> Option<Handle<S>> {
        self.own.upgrade()
    }

    /// Tells this machine's views on the other nodes. `message` is called only if there can be any.
    pub fn tell_other_nodes(&self, message: impl FnOnce() -> Option<ClusterMessage>) {
        if self.node.bus().is_some()
            && let Some(message) = message()
        {
            self.node.publish(self.id.as_ref(), message);
        }
    }
}
