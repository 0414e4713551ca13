//! Each macro writes code that a program could have written against the released item. None of it
//! runs: it only has to compile. `engine/tests/released_api` uses them too.

use std::panic::{RefUnwindSafe, UnwindSafe};

/// The traits that a type gets from its fields, and can lose with a new private one.
pub trait AutoTraits: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe {}

impl<T: Send + Sync + Unpin + UnwindSafe + RefUnwindSafe> AutoTraits for T {}

/// Compiles only for a value of exactly this type, with no coercion.
macro_rules! has_type {
    ($value:expr, $type:ty) => {
        let found = Some($value);
        let _: &Option<$type> = &found;
    };
}

/// A struct that programs build and take apart with these fields and no others.
macro_rules! exhaustive_struct {
    ($name:ident $(<$argument:ty>)? { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn($name $(<$argument>)?) -> $name $(<$argument>)? = |value| {
            let $name { $($field),* } = value;
            $(has_type!(&$field, &$type);)*
            $name { $($field),* }
        };
    };
}

/// A struct that has these public fields, and may gain more.
macro_rules! open_struct {
    ($name:ty { $($field:ident: $type:ty),* $(,)? }) => {
        const _: fn(&$name) = |value| {
            $(has_type!(&value.$field, &$type);)*
        };
    };
}

/// An enum whose variants programs build with these fields, and which may gain variants. The
/// fields of a tuple variant are numbered.
macro_rules! open_enum {
    ($name:ident { $($variant:ident $({ $($field:tt: $type:ty),* })?),* $(,)? }) => {
        const _: fn() = || {
            $(let _ = $name::$variant $({ $($field: $crate::macros::any::<$type>()),* })?;)*
        };
    };
}

/// As `open_enum`, for an enum that programs match without a catch-all arm.
macro_rules! exhaustive_enum {
    ($name:ident { $($variant:ident $({ $($field:tt: $type:ty),* })?),* $(,)? }) => {
        open_enum!($name { $($variant $({ $($field: $type),* })?),* });
        const _: fn($name) = |value| match value {
            $($name::$variant $({ $($field: _),* })? => {})*
        };
    };
}

/// A type that meets these bounds.
macro_rules! implements {
    ($type:ty: $($bounds:tt)+) => {
        const _: fn() = || {
            fn check<T: $($bounds)+>() {}
            check::<$type>();
        };
    };
}

/// Functions of a type or a module. Generic parameters stand in square brackets.
macro_rules! functions {
    ($owner:tt: $(fn $name:ident $([$($generics:tt)*])? ($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        const _: () = {$(
            fn $name $(<$($generics)*>)? ($($argument: $type),*) $(-> $result)? {
                $owner::$name($($argument),*)
            }
        )+};
    };
}

/// As `functions`, for those that can be called in a constant.
macro_rules! const_functions {
    ($owner:tt: $(fn $name:ident $([$($generics:tt)*])? ($($argument:ident: $type:ty),*) $(-> $result:ty)?;)+) => {
        const _: () = {$(
            const fn $name $(<$($generics)*>)? ($($argument: $type),*) $(-> $result)? {
                $owner::$name($($argument),*)
            }
        )+};
    };
}

/// Stands for a value of any type, in code that never runs.
pub fn any<T>() -> T {
    unreachable!("the pinned code is compiled and never called")
}
