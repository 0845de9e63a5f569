//! Executes the instructions of one thread, until it ends or has to meet other threads.

use rustc_hash::FxHashSet;

use super::Result;
use super::memory::{CODE, Memory};
use super::program::{
    Action, Address, Barrier, Call, Collective, Definition, Function, Instruction, Layout, Program, SOURCES, Slot,
    Source, Special,
};
use super::types::{Space, Type, mask};
use crate::launch::Launch;
use crate::rng::Rng;

const DEEPEST_CALL: usize = 4096;

/// What all threads of a launch share.
pub struct Machine<'p> {
    pub program: &'p Program,
    pub launch: &'p Launch,
    /// The index of the block that is running.
    pub block: [u32; 3],
    /// By space. Each thread has local memory of its own in place of the entry here.
    pub memories: [Memory; 5],
    /// The address of each symbol.
    addresses: Vec<u64>,
    /// The global bytes that were written, and those that `ld.global.nc` read. No byte may be both.
    written: FxHashSet<u64>,
    read_only: FxHashSet<u64>,
    pub garbage: Rng,
    steps: u64,
    step_limit: u64,
}

/// Why a thread is not running.
#[derive(Clone, Copy)]
pub enum State<'p> {
    Ready,
    AtBarrier(&'p Barrier),
    AtCollective(&'p Collective),
    Exited,
}

pub struct Thread<'p> {
    /// The thread's number in its block.
    index: u32,
    pub state: State<'p>,
    frame: Frame<'p>,
    callers: Vec<(Frame<'p>, &'p Call)>,
    stack: Memory,
}

struct Frame<'p> {
    function: &'p Function,
    /// The next instruction.
    position: usize,
    registers: Vec<u64>,
    /// The object of the stack that is the frame's first variable.
    first_object: usize,
}

impl<'p> Frame<'p> {
    /// A frame full of garbage. A parameter of no stated size takes the size of its argument.
    fn new(function: &'p Function, arguments: &[(usize, Layout)], stack: &mut Memory, rng: &mut Rng) -> Result<Self> {
        let first_object = stack.object_count();
        for (index, layout) in function.parameters.iter().chain(&function.results).chain(&function.locals).enumerate() {
            let size = arguments.get(index).filter(|_| layout.size == 0).map_or(layout.size, |given| given.1.size);
            stack.allocate(size as u64, layout.align, rng)?;
        }
        let registers = (0..function.register_count).map(|_| rng.next()).collect();
        Ok(Frame { function, position: 0, registers, first_object })
    }
}

impl<'p> Thread<'p> {
    pub fn new(kernel: &'p Function, index: u32, garbage: &mut Rng) -> Result<Thread<'p>> {
        let mut stack = Memory::new(Space::Local);
        let frame = Frame::new(kernel, &[], &mut stack, garbage)?;
        Ok(Thread { index, state: State::Ready, frame, callers: Vec::new(), stack })
    }

    /// The instruction that the thread took up last.
    pub fn instruction(&self) -> &'p Instruction {
        &self.frame.function.code[self.frame.position.saturating_sub(1)]
    }

    pub fn write(&mut self, slot: Slot, value: u64) {
        self.frame.registers[slot as usize] = value;
    }

    /// Adds the thread's whereabouts to the cause of a fault.
    pub fn fault(&self, cause: &str) -> String {
        format!("PTX line {} in {}, thread {}: {cause}", self.instruction().line, self.frame.function.name, self.index)
    }

    /// Copies a variable of one frame to a variable of another, and leaves garbage behind.
    fn move_object(&mut self, from: usize, to: usize, garbage: &mut Rng) {
        let bytes = self.stack.object(from).to_vec();
        self.stack.object(to).iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte);
        garbage.fill(self.stack.object(from));
    }
}

impl<'p> Machine<'p> {
    /// Places the program's variables in memory and initialises them.
    pub fn new(program: &'p Program, launch: &'p Launch, step_limit: u64) -> Result<Machine<'p>> {
        let (mut memories, mut garbage) = (Space::ALL.map(Memory::new), Rng(1));
        let dynamic_align = program.symbols.iter().filter_map(|symbol| match symbol.definition {
            Definition::DynamicShared { align } => Some(align),
            _ => None,
        });
        let dynamic_align = dynamic_align.max().unwrap_or(1);
        let dynamic = memories[Space::Shared as usize].allocate(launch.shared.into(), dynamic_align, &mut garbage)?;
        let mut addresses = Vec::new();
        for (index, symbol) in program.symbols.iter().enumerate() {
            addresses.push(match &symbol.definition {
                Definition::Variable(variable) => {
                    let mut contents = variable.initial.clone();
                    contents.resize(variable.layout.size, 0);
                    memories[variable.space as usize].store(&contents, variable.layout.align, &mut garbage)?
                }
                Definition::DynamicShared { .. } => dynamic,
                Definition::Alias(target) => CODE + 16 * *target as u64,
                Definition::Function(_) | Definition::Missing => CODE + 16 * index as u64,
            });
        }
        let (written, read_only) = Default::default();
        let block = [0; 3];
        let mut machine =
            Machine { program, launch, block, memories, addresses, written, read_only, garbage, steps: 0, step_limit };
        machine.relocate()?;
        Ok(machine)
    }

    fn relocate(&mut self) -> Result {
        for (symbol, start) in self.program.symbols.iter().zip(&self.addresses) {
            let Definition::Variable(variable) = &symbol.definition else { continue };
            for relocation in &variable.relocations {
                let value = self.addresses[relocation.symbol].wrapping_add(relocation.addend) >> relocation.shift;
                let memory = &mut self.memories[variable.space as usize];
                let place = memory.access(start + relocation.offset as u64, relocation.size)?;
                place.copy_from_slice(&value.to_le_bytes()[..relocation.size]);
            }
        }
        Ok(())
    }

    /// Runs a ready thread for at most `steps` instructions.
    pub fn run(&mut self, thread: &mut Thread<'p>, steps: u32) -> Result {
        for _ in 0..steps {
            if !matches!(thread.state, State::Ready) {
                break;
            }
            thread.frame.position += 1;
            self.steps += 1;
            let instruction = thread.instruction();
            if instruction.guard.is_none_or(|guard| self.read(thread, guard) != 0) {
                self.execute(thread, &instruction.action).map_err(|cause| thread.fault(&cause))?;
            }
        }
        if self.steps > self.step_limit {
            return Err(thread.fault(&format!("the kernel is still running after {} instructions", self.step_limit)));
        }
        Ok(())
    }

    pub fn read(&self, thread: &Thread, source: Source) -> u64 {
        match source {
            Source::Register { slot, bits } => thread.frame.registers[slot as usize] & mask(bits),
            Source::NegatedPredicate(slot) => !thread.frame.registers[slot as usize] & 1,
            Source::Constant(value) => value,
            Source::Special(register) => self.special(thread.index, register),
            Source::Symbol(symbol) => self.addresses[symbol],
            Source::KernelParameter(index) => self.memories[Space::Param as usize].address(index),
            Source::Frame(index) => thread.stack.address(thread.frame.first_object + index),
        }
    }

    fn special(&self, thread: u32, register: Special) -> u64 {
        let lane = thread % 32;
        u64::from(match register {
            Special::Thread(axis) => coordinates(thread, self.launch.block)[axis],
            Special::BlockSize(axis) => self.launch.block[axis],
            Special::Block(axis) => self.block[axis],
            Special::GridSize(axis) => self.launch.grid[axis],
            Special::Lane => lane,
            Special::Warp => thread / 32,
            Special::LaneMask(wanted) => {
                let parts = [(1 << lane) - 1, 1 << lane, !1 << lane];
                parts.into_iter().zip(wanted).map(|(lanes, wanted)| if wanted { lanes } else { 0 }).sum()
            }
            Special::DynamicSharedSize => self.launch.shared,
            Special::Clock => self.steps as u32,
        })
    }

    fn execute(&mut self, thread: &mut Thread<'p>, action: &'p Action) -> Result {
        match action {
            Action::Compute { results, sources, function } => {
                let mut values = [0; SOURCES];
                values.iter_mut().zip(sources).for_each(|(value, &source)| *value = self.read(thread, source));
                results.iter().zip(function(values)).for_each(|(&slot, value)| thread.write(slot, value));
            }
            Action::Load { address, element, results, is_noncoherent } => {
                self.load(thread, address, *element, results, *is_noncoherent)?;
            }
            Action::Store { address, element, values } => self.store(thread, address, element.bytes(), values)?,
            Action::Atomic { address, size, results, operands, update } => {
                let join = |[low, high]: [u128; 2]| high << 64 | low;
                let [b, c] = operands.map(|halves| join(halves.map(|half| self.read(thread, half).into())));
                let (space, address) = self.locate(thread, address, *size)?;
                if !matches!(space, Space::Global | Space::Shared) {
                    return Err(format!("an atomic operation on {space:?} memory"));
                }
                let bytes = self.writable(thread, space, address, *size)?;
                let old = little_endian(bytes);
                bytes.copy_from_slice(&update([old, b, c]).to_le_bytes()[..*size]);
                thread.write(results[0], old as u64);
                thread.write(results[1], (old >> 64) as u64);
            }
            Action::Allocate { result, size, align } => {
                let address = thread.stack.allocate(self.read(thread, *size), *align, &mut self.garbage)?;
                thread.write(*result, address);
            }
            Action::SaveStack(result) => thread.write(*result, thread.stack.top()),
            Action::RestoreStack(top) => {
                let Frame { function, first_object, .. } = thread.frame;
                let fixed = first_object + function.parameters.len() + function.results.len() + function.locals.len();
                let count = thread.stack.count_at(self.read(thread, *top)).filter(|&count| count >= fixed);
                thread.stack.truncate(count.ok_or("`stackrestore` of a value that no `stacksave` here gave")?);
            }
            Action::Branch { index, labels } => {
                let label = labels.get(self.read(thread, *index) as usize).ok_or("the branch index is out of range")?;
                thread.frame.position = thread.frame.function.targets[*label];
            }
            Action::Call(call) => self.call(thread, call)?,
            Action::Return => self.leave(thread)?,
            Action::Exit => thread.state = State::Exited,
            Action::Trap => return Err("trap".into()),
            Action::Barrier(barrier) => thread.state = State::AtBarrier(barrier),
            Action::Collective(collective) => thread.state = State::AtCollective(collective),
        }
        Ok(())
    }

    /// The space and the address in it of an access of `size` bytes.
    fn locate(&self, thread: &Thread, address: &Address, size: usize) -> Result<(Space, u64)> {
        let mut value = self.read(thread, address.base).wrapping_add(address.offset);
        if let Source::Register { bits, .. } = address.base {
            value &= mask(bits);
        }
        if !value.is_multiple_of(size as u64) {
            return Err(format!("{size} bytes at {value:#x} are misaligned"));
        }
        Ok(match address.space {
            Some(space) => (space, value),
            None => (Space::of_generic(value), value - Space::of_generic(value).window()),
        })
    }

    fn bytes<'m>(
        &'m mut self,
        thread: &'m mut Thread,
        space: Space,
        address: u64,
        size: usize,
    ) -> Result<&'m mut [u8]> {
        let memory = if space == Space::Local { &mut thread.stack } else { &mut self.memories[space as usize] };
        memory.access(address, size)
    }

    fn writable<'m>(&'m mut self, thread: &'m mut Thread, space: Space, at: u64, size: usize) -> Result<&'m mut [u8]> {
        match space {
            Space::Const | Space::Param => return Err(format!("a write to {space:?} memory, which is read-only")),
            Space::Global => note_access(at, size, &mut self.written, &self.read_only)?,
            Space::Shared | Space::Local => {}
        }
        self.bytes(thread, space, at, size)
    }

    fn load(&mut self, thread: &mut Thread, at: &Address, ty: Type, results: &[Option<Slot>], is_nc: bool) -> Result {
        let size = ty.bytes();
        let (space, start) = self.locate(thread, at, size * results.len())?;
        for (index, result) in results.iter().enumerate() {
            let (Some(slot), address) = (result, start + (index * size) as u64) else { continue };
            if is_nc {
                note_access(address, size, &mut self.read_only, &self.written)?;
            }
            let value = little_endian(self.bytes(thread, space, address, size)?) as u64;
            thread.write(*slot, ty.value(value) as u64);
        }
        Ok(())
    }

    fn store(&mut self, thread: &mut Thread, at: &Address, size: usize, values: &[Option<Source>]) -> Result {
        let (space, start) = self.locate(thread, at, size * values.len())?;
        for (index, source) in values.iter().enumerate() {
            let Some(value) = source.map(|source| self.read(thread, source)) else { continue };
            let bytes = self.writable(thread, space, start + (index * size) as u64, size)?;
            bytes.copy_from_slice(&value.to_le_bytes()[..size]);
        }
        Ok(())
    }

    fn call(&mut self, thread: &mut Thread<'p>, call: &'p Call) -> Result {
        let address = self.read(thread, call.callee);
        let symbol = address.checked_sub(CODE).filter(|offset| offset % 16 == 0).map(|offset| offset as usize / 16);
        let callee = symbol.and_then(|symbol| self.program.function(symbol)).filter(|callee| !callee.is_kernel);
        let callee = callee.ok_or_else(|| format!("{address:#x} is not the address of a device function"))?;
        let is_direct = matches!(call.callee, Source::Symbol(_));
        let agrees = if is_direct { Layout::all_match } else { Layout::all_aligned_alike };
        if !agrees(&call.arguments, &callee.parameters) || !agrees(&call.results, &callee.results) {
            return Err(format!("the call does not match the parameters and results of `{}`", callee.name));
        }
        if thread.callers.len() == DEEPEST_CALL {
            return Err("the stack overflows".into());
        }
        let frame = Frame::new(callee, &call.arguments, &mut thread.stack, &mut self.garbage)?;
        for (index, (argument, _)) in call.arguments.iter().enumerate().take(callee.parameters.len()) {
            thread.move_object(thread.frame.first_object + argument, frame.first_object + index, &mut self.garbage);
        }
        thread.callers.push((std::mem::replace(&mut thread.frame, frame), call));
        Ok(())
    }

    fn leave(&mut self, thread: &mut Thread) -> Result {
        if thread.frame.function.is_noreturn {
            return Err("a `.noreturn` function returns".into());
        }
        let Some((caller, call)) = thread.callers.pop() else {
            thread.state = State::Exited;
            return Ok(());
        };
        let Frame { function, first_object, .. } = std::mem::replace(&mut thread.frame, caller);
        for (index, (result, _)) in call.results.iter().enumerate().take(function.results.len()) {
            let from = first_object + function.parameters.len() + index;
            thread.move_object(from, thread.frame.first_object + result, &mut self.garbage);
        }
        thread.stack.truncate(first_object);
        Ok(())
    }
}

impl Layout {
    /// Whether the variables of a call are those that a function or prototype declares. A last array of no stated size
    /// takes the variable arguments, and may be left out.
    pub fn all_match(given: &[(usize, Layout)], declared: &[Layout]) -> bool {
        let optional = usize::from(declared.last().is_some_and(|last| last.size == 0));
        (declared.len() - optional..=declared.len()).contains(&given.len())
            && given.iter().zip(declared).all(|((_, given), declared)| given == declared || declared.size == 0)
    }

    /// A call through a pointer may have another type than its callee, but an array's alignment decides where it goes.
    fn all_aligned_alike(given: &[(usize, Layout)], declared: &[Layout]) -> bool {
        given.iter().zip(declared).all(|((_, a), b)| !(a.is_array && b.is_array) || b.size == 0 || a.align == b.align)
    }
}

/// The place of item `index` in a box of `sizes`, with x varying fastest.
pub fn coordinates(index: u32, sizes: [u32; 3]) -> [u32; 3] {
    [index % sizes[0], index / sizes[0] % sizes[1], index / sizes[0] / sizes[1]]
}

fn little_endian(bytes: &[u8]) -> u128 {
    bytes.iter().rev().fold(0, |value, &byte| value << 8 | u128::from(byte))
}

fn note_access(address: u64, size: usize, own: &mut FxHashSet<u64>, other: &FxHashSet<u64>) -> Result {
    let mut bytes = address..address.saturating_add(size as u64);
    own.extend(bytes.clone());
    match bytes.find(|byte| other.contains(byte)) {
        Some(byte) => Err(format!("the kernel writes {byte:#x} and also reads it through the non-coherent cache")),
        None => Ok(()),
    }
}
