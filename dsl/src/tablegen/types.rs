//! Types, the class hierarchy, and the shapes that records share.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::symbol::{Symbol, Symbols};

/// A class in [`Types`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct ClassId(pub u32);

/// An interned [`Kind`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Type(u32);

impl Type {
    /// A record of any class. This is the default.
    pub const RECORD: Type = Type(0);
    /// The type of `?` and of the elements of `[]`: it fits everywhere.
    pub const ANY: Type = Type(5);
    pub const BIT: Type = Type(1);
    pub const INT: Type = Type(2);
    pub const STRING: Type = Type(3);
    pub const DAG: Type = Type(4);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Kind {
    Any,
    Bit,
    Int,
    String,
    Dag,
    Bits(u32),
    List(Type),
    /// A record that derives from all of these classes.
    Record(Vec<ClassId>),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct FieldInfo {
    pub name: Symbol,
    pub ty: Type,
    /// Declared with the keyword `field`, which lets it stay unresolved.
    pub is_loose: bool,
}

/// The superclasses and fields of a record, without the values.
#[derive(Clone, Debug, Default)]
pub(super) struct Shape {
    /// Every superclass, each after its own.
    pub ancestors: Vec<ClassId>,
    pub parents: Vec<ClassId>,
    /// The type of a record with these parents.
    pub ty: Type,
    pub fields: Vec<FieldInfo>,
    slots: FxHashMap<Symbol, u32>,
}

impl Shape {
    pub fn slot(&self, name: Symbol) -> Option<usize> {
        self.slots.get(&name).map(|&slot| slot as usize)
    }

    /// Adds a field, unless there is one of that name.
    pub fn declare(&mut self, field: FieldInfo) {
        self.slots.entry(field.name).or_insert_with(|| {
            self.fields.push(field);
            self.fields.len() as u32 - 1
        });
    }
}

pub(super) struct ClassInfo {
    pub name: Symbol,
    pub shape: Arc<Shape>,
}

/// Every type and class.
pub(super) struct Types {
    kinds: Vec<Kind>,
    interned: FxHashMap<Kind, Type>,
    pub classes: Vec<ClassInfo>,
    pub class_names: FxHashMap<Symbol, ClassId>,
}

impl Default for Types {
    fn default() -> Self {
        let (interned, class_names) = Default::default();
        let mut types = Types { kinds: Vec::new(), interned, classes: Vec::new(), class_names };
        for kind in [Kind::Record(Vec::new()), Kind::Bit, Kind::Int, Kind::String, Kind::Dag, Kind::Any] {
            types.intern(kind);
        }
        types
    }
}

impl Types {
    pub fn intern(&mut self, kind: Kind) -> Type {
        *self.interned.entry(kind).or_insert_with_key(|kind| {
            self.kinds.push(kind.clone());
            Type(self.kinds.len() as u32 - 1)
        })
    }

    pub fn kind(&self, ty: Type) -> &Kind {
        &self.kinds[ty.0 as usize]
    }

    pub fn class(&self, class: ClassId) -> &ClassInfo {
        &self.classes[class.0 as usize]
    }

    pub fn list_of(&mut self, element: Type) -> Type {
        self.intern(Kind::List(element))
    }

    /// The type of a list's elements.
    pub fn element(&self, list: Type) -> Option<Type> {
        match *self.kind(list) {
            Kind::List(element) => Some(element),
            Kind::Any => Some(Type::ANY),
            _ => None,
        }
    }

    /// How many lists deep a type is.
    pub fn nesting(&self, ty: Type) -> usize {
        let inner = |&ty: &Type| if let Kind::List(element) = self.kind(ty) { Some(*element) } else { None };
        std::iter::successors(inner(&ty), inner).count()
    }

    /// The width of a `bits` type.
    pub fn width(&self, ty: Type) -> Option<u32> {
        if let Kind::Bits(width) = self.kind(ty) { Some(*width) } else { None }
    }

    /// Makes `class` the next parent of `shape`.
    pub fn add_parent(&mut self, shape: &mut Shape, class: ClassId) {
        let parent = &self.class(class).shape;
        shape.ancestors.extend(parent.ancestors.iter().chain([&class]));
        shape.parents.push(class);
        parent.fields.iter().for_each(|&field| shape.declare(field));
        let mut parents = shape.parents.clone();
        parents.sort_unstable();
        shape.ty = self.intern(Kind::Record(parents));
    }

    /// Whether `ty` is a record type, or might turn out to be.
    pub fn is_record(&self, ty: Type) -> bool {
        self.is_subtype(ty, Type::RECORD)
    }

    fn derives(&self, classes: &[ClassId], ancestor: ClassId) -> bool {
        classes.iter().any(|&class| class == ancestor || self.class(class).shape.ancestors.contains(&ancestor))
    }

    /// Whether every value of `from` is, as it stands, a value of `to`.
    pub fn is_subtype(&self, from: Type, to: Type) -> bool {
        from == to
            || match (self.kind(from), self.kind(to)) {
                (Kind::Any, _) | (_, Kind::Any) => true,
                (Kind::List(from), Kind::List(to)) => self.is_subtype(*from, *to),
                (Kind::Record(from), Kind::Record(to)) => to.iter().all(|&class| self.derives(from, class)),
                _ => false,
            }
    }

    /// Whether some values of `from` convert to `to` without a cast.
    pub fn converts(&self, from: Type, to: Type) -> bool {
        match (self.kind(from), self.kind(to)) {
            (Kind::Bit | Kind::Bits(_), Kind::Int) | (Kind::Int, Kind::Bit | Kind::Bits(_)) => true,
            (Kind::Bit, Kind::Bits(1)) | (Kind::Bits(1), Kind::Bit) => true,
            (Kind::List(from), Kind::List(to)) => self.converts(*from, *to),
            _ => self.is_subtype(from, to),
        }
    }

    /// The narrowest type that both convert to.
    pub fn join(&mut self, a: Type, b: Type) -> Option<Type> {
        match (self.kind(a), self.kind(b)) {
            _ if a == b => Some(a),
            (Kind::Any, _) => Some(b),
            (_, Kind::Any) => Some(a),
            (Kind::Record(first), Kind::Record(second)) => Some(self.intern(self.common_classes(first, second))),
            (&Kind::List(a), &Kind::List(b)) => self.join(a, b).map(|element| self.list_of(element)),
            _ => self.converts(a, b).then_some(if a == Type::INT { a } else { b }),
        }
    }

    fn common_classes(&self, first: &[ClassId], second: &[ClassId]) -> Kind {
        let (mut common, mut pending) = (Vec::new(), first.to_vec());
        while let Some(class) = pending.pop() {
            if !self.derives(second, class) {
                pending.extend(&self.class(class).shape.parents);
            } else if !self.derives(&common, class) {
                common.push(class);
            }
        }
        common.sort_unstable();
        Kind::Record(common)
    }

    /// The fields that every record of this type has.
    pub fn shapes(&self, ty: Type) -> impl Iterator<Item = &Shape> {
        let classes = if let Kind::Record(classes) = self.kind(ty) { &classes[..] } else { &[] };
        classes.iter().map(|&class| &*self.class(class).shape)
    }

    /// The type as it is written.
    pub fn name(&self, ty: Type, symbols: &Symbols) -> String {
        match self.kind(ty) {
            Kind::Any => "?".to_owned(),
            Kind::Bit => "bit".to_owned(),
            Kind::Int => "int".to_owned(),
            Kind::String => "string".to_owned(),
            Kind::Dag => "dag".to_owned(),
            Kind::Bits(width) => format!("bits<{width}>"),
            Kind::List(element) => format!("list<{}>", self.name(*element, symbols)),
            Kind::Record(classes) => {
                let names: Vec<_> = classes.iter().map(|&class| &symbols[self.class(class).name]).collect();
                if let [name] = names[..] { name.to_owned() } else { format!("{{{}}}", names.join(", ")) }
            }
        }
    }
}
