//! How ids and moments are kept in a column.

use sqlx::encode::IsNull;
use sqlx::error::BoxDynError;
use sqlx::{Any, Decode, Encode, Type};

use crate::id::{ChallengeId, GameId, NodeId, PlayerId, ReportId, RoomId, SeekId, TournamentId};
use crate::time::Moment;

type Arguments = <Any as sqlx::Database>::ArgumentBuffer;
type Value<'r> = <Any as sqlx::Database>::ValueRef<'r>;

macro_rules! kept_as {
    ($own:ty, $column:ty, write: $write:expr, read: $read:expr) => {
        impl Type<Any> for $own {
            fn type_info() -> sqlx::any::AnyTypeInfo {
                <$column as Type<Any>>::type_info()
            }

            fn compatible(info: &sqlx::any::AnyTypeInfo) -> bool {
                <$column as Type<Any>>::compatible(info)
            }
        }

        impl Encode<'_, Any> for $own {
            fn encode_by_ref(&self, arguments: &mut Arguments) -> Result<IsNull, BoxDynError> {
                <$column as Encode<Any>>::encode($write(*self), arguments)
            }
        }

        impl<'r> Decode<'r, Any> for $own {
            fn decode(value: Value<'r>) -> Result<Self, BoxDynError> {
                $read(<$column as Decode<Any>>::decode(value)?)
            }
        }
    };
}

macro_rules! kept_as_text {
    ($($id:ty),+) => {$(
        kept_as!(
            $id,
            String,
            write: String::from,
            read: |text: String| Ok(<$id>::from_stored(&text)?)
        );
    )+};
}

kept_as_text!(RoomId, PlayerId, GameId, NodeId, SeekId, ChallengeId, ReportId, TournamentId);

kept_as!(
    Moment,
    i64,
    write: |moment: Moment| moment.unix_millis().cast_signed(),
    read: |millis: i64| Ok(Moment::from_unix_millis(millis.cast_unsigned()))
);
