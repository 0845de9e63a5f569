//! The block of types. A typed pointer is read as an opaque one.

use smallvec::SmallVec;

use super::damaged;
use super::stream::{Fields, Header, Stream};
use crate::error::{Result, bail, ensure};
use crate::type_table::{Signature, Types};
use crate::types::Type;

const COUNT: u64 = 1;
const VOID: u64 = 2;
const FLOAT: u64 = 3;
const DOUBLE: u64 = 4;
const LABEL: u64 = 5;
const OPAQUE: u64 = 6;
const INTEGER: u64 = 7;
const TYPED_POINTER: u64 = 8;
const HALF: u64 = 10;
const ARRAY: u64 = 11;
const VECTOR: u64 = 12;
const X86_FP80: u64 = 13;
const FP128: u64 = 14;
const PPC_FP128: u64 = 15;
const METADATA: u64 = 16;
const X86_MMX: u64 = 17;
const LITERAL_STRUCT: u64 = 18;
const STRUCT_NAME: u64 = 19;
const NAMED_STRUCT: u64 = 20;
const FUNCTION: u64 = 21;
const TOKEN: u64 = 22;
const BFLOAT: u64 = 23;
const X86_AMX: u64 = 24;
const POINTER: u64 = 25;
const TARGET: u64 = 26;
const BYTE: u64 = 27;

pub(super) fn read(stream: &Stream<'_>, header: Header, types: &Types, record: &mut Vec<u64>) -> Result<Vec<Type>> {
    let mut table = Vec::new();
    stream.records(header, record, |code, fields| {
        if !matches!(code, COUNT | STRUCT_NAME) {
            table.push(decode(code, fields, &table, types)?);
        }
        Ok(())
    })?;
    Ok(table)
}

fn decode(code: u64, mut fields: Fields<'_>, table: &[Type], types: &Types) -> Result<Type> {
    // Only a struct that is reached through a typed pointer can be named before its record.
    let ty = |id: u64| table.get(id as usize).copied().unwrap_or(Type::OPAQUE);
    let list = |fields: Fields<'_>| fields.0.iter().map(|&id| ty(id)).collect::<SmallVec<[Type; 16]>>();
    match code {
        VOID => Ok(Type::VOID),
        FLOAT => Ok(Type::FLOAT),
        DOUBLE => Ok(Type::DOUBLE),
        HALF => Ok(Type::HALF),
        BFLOAT => Ok(Type::BFLOAT),
        FP128 => Ok(Type::FP128),
        LABEL => Ok(Type::LABEL),
        OPAQUE => Ok(Type::OPAQUE),
        METADATA => Ok(Type::METADATA),
        TOKEN => Ok(Type::TOKEN),
        INTEGER | BYTE => Type::checked_integer(fields.next()?),
        TYPED_POINTER => Type::checked_pointer(fields.at(1)),
        POINTER => Type::checked_pointer(fields.next()?),
        ARRAY => fields.array().and_then(|[length, element]| types.array(ty(element), length)),
        VECTOR => {
            ensure!(fields.at(2) == 0, "scalable vectors are not supported");
            fields.array().and_then(|[lanes, element]| Type::checked_vector(ty(element), lanes))
        }
        LITERAL_STRUCT | NAMED_STRUCT => {
            let packed = fields.next()? != 0;
            types.structure(&list(fields), packed)
        }
        FUNCTION => {
            let [variadic, result] = fields.array()?;
            types.function(Signature { result: ty(result), parameters: &list(fields), variadic: variadic != 0 })
        }
        X86_FP80 | PPC_FP128 | X86_MMX | X86_AMX | TARGET => bail!("the types of other targets are not supported"),
        _ => Err(damaged("a type is of an unknown kind")),
    }
}
